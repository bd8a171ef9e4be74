extends Node2D
## Adds what Godot's joints lack: a motor with a strength, a hinge's limits, and a line between the ends.

## Everything is measured as a against b.
@export var path_a: NodePath
@export var path_b: NodePath
@export var anchor_a: Vector2 = Vector2.ZERO
@export var anchor_b: Vector2 = Vector2.ZERO
## In the frame of b. Zero for a joint that turns.
@export var slide_axis: Vector2 = Vector2.ZERO
## Radians from the pose that it starts in.
@export var limits: Vector2 = Vector2(-INF, INF)
## A motor that is off acts as a brake.
@export var motor_on: bool = true
## Radians or pixels a second.
@export var motor_speed: float = 0.0
## A torque or a force, in kg and pixels. Zero for no motor.
@export var motor_strength: float = 0.0

var _turn: float = 0.0
## What the motor and the limits pushed with in the last tick. A steady load needs as much again.
var _motor_load: float = 0.0
var _limit_load: float = 0.0

@onready var _a := get_node(path_a) as Node2D
@onready var _b := get_node(path_b) as Node2D
@onready var _line := get_node_or_null(^"Line") as Line2D
@onready var _start := _a.global_rotation - _b.global_rotation


func _physics_process(delta: float) -> void:
	if not is_instance_valid(_a) or not is_instance_valid(_b):
		return queue_free()
	if _line != null:
		_line.points = [to_local(_a.to_global(anchor_a)), to_local(_b.to_global(anchor_b))]
		return
	var give := _give(_a, anchor_a) + _give(_b, anchor_b)
	if give == 0.0:
		return
	var speed := _speed(_a) - _speed(_b)
	var most := motor_strength * delta
	var wanted := ((motor_speed if motor_on else 0.0) - speed) / give
	var impulse := clampf(_motor_load + wanted / 2.0, -most, most)
	_motor_load = clampf(_motor_load + wanted / 4.0, -most, most)

	_turn += angle_difference(_turn, _a.global_rotation - _b.global_rotation - _start)
	var overshoot := _turn - clampf(_turn, limits.x, limits.y)
	if overshoot == 0.0:
		_limit_load = 0.0
	else:
		# A limit only ever pushes inwards.
		var back := (overshoot * 0.1 / delta + speed) * signf(overshoot) / give
		impulse -= maxf(0.0, _limit_load + back / 2.0) * signf(overshoot)
		_limit_load = maxf(0.0, _limit_load + back / 4.0)
	_push(_a, impulse)
	_push(_b, -impulse)


## The speed that an end gains from a unit of impulse. It is the most that it can be, so that the motor never shudders.
func _give(end: Node2D, anchor: Vector2) -> float:
	var body := end as RigidBody2D
	if body == null or body.freeze:
		return 0.0
	if slide_axis != Vector2.ZERO:
		return 1.0 / body.mass
	var is_pinned := not (_a is RigidBody2D and _b is RigidBody2D)
	return 1.0 / (body.inertia + (body.mass * anchor.distance_squared_to(body.center_of_mass) if is_pinned else 0.0))


func _speed(end: Node2D) -> float:
	var body := end as RigidBody2D
	if body == null:
		return 0.0
	if slide_axis == Vector2.ZERO:
		return body.angular_velocity
	return body.linear_velocity.dot(slide_axis.rotated(_b.global_rotation))


func _push(end: Node2D, impulse: float) -> void:
	var body := end as RigidBody2D
	if body == null or impulse == 0.0:
		return
	if slide_axis == Vector2.ZERO:
		body.apply_torque_impulse(impulse)
	else:
		body.apply_central_impulse(slide_axis.rotated(_b.global_rotation) * impulse)
