extends AnimatableBody2D
## Follows a path, and spins.

const Body := preload("body.gd")

@export var running: bool = true
## Where each leg ends, from the place where the body starts.
@export var stops: PackedVector2Array = []
## Seconds into the round at which each leg starts, and how long it takes.
@export var departures: PackedFloat32Array = []
@export var durations: PackedFloat32Array = []
@export var period: float = 0.0
@export var repeats: bool = true
@export var eased: bool = false
## Radians a second.
@export var spin: float = 0.0

var _clock: float = 0.0
var _velocity: Vector2 = Vector2.ZERO

@onready var _start := transform


func _physics_process(delta: float) -> void:
	var before := _offset()
	if running:
		_clock += delta
	transform = Transform2D(_start.get_rotation() + spin * _clock, _start.origin + _offset())
	var velocity := (_offset() - before) / delta
	if velocity.distance_to(_velocity) > 0.1:
		_carry(velocity - _velocity)
		_velocity = velocity


## What rides on it starts and stops with it, and is not thrown.
func _carry(change: Vector2) -> void:
	var carried: Array[Node] = [self]
	for support: Node in carried:
		for body: Body in get_tree().get_nodes_in_group(&"topple_bodies"):
			if body.supports.has(support) and not carried.has(body):
				carried.append(body)
				body.linear_velocity += change
				body.velocity_before_step = body.linear_velocity


func _offset() -> Vector2:
	if stops.is_empty():
		return Vector2.ZERO
	var time := fmod(_clock, period) if repeats else _clock
	var leg := maxi(0, departures.bsearch(time, false) - 1)
	var share := minf(1.0, (time - departures[leg]) / durations[leg])
	var from := stops[leg - 1] if leg > 0 else Vector2.ZERO
	return from.lerp(stops[leg], smoothstep(0.0, 1.0, share) if eased else share)
