extends Area2D
## Wind and water. Each acts on the part of a body that is inside, which is judged at a grid of points.

const GRID: int = 5
const PIXELS_PER_METRE: float = 100.0

@export var running: bool = true
@export var size: Vector2 = Vector2.ZERO
## Pixels a second².
@export var wind: Vector2 = Vector2.ZERO
## kg/m².
@export var water_density: float = 0.0
@export var water_drag: float = 0.0


func _physics_process(delta: float) -> void:
	if not running:
		return
	for body: Node2D in get_overlapping_bodies():
		if body is RigidBody2D and not (body as RigidBody2D).freeze:
			_push(body as RigidBody2D, delta)


func _push(body: RigidBody2D, delta: float) -> void:
	var box := Rect2()
	for shape: int in body.get_shape_owners():
		box = box.merge(body.shape_owner_get_shape(shape, 0).get_rect())
	var area: float = body.get_meta(&"area", box.get_area() * PI / 4.0)
	var displaced := water_density * area / (PIXELS_PER_METRE * PIXELS_PER_METRE)
	# Any more drag in one tick would make a light body shudder.
	var drag := minf(water_drag * displaced, 0.5 * body.mass / delta)
	var cell := box.size / GRID
	var thickness := maxf(1.0, cell.rotated(body.global_rotation).abs().y)
	for index: int in GRID * GRID:
		var arm := (box.position + cell * Vector2(index % GRID + 0.5, floori(index / float(GRID)) + 0.5)).rotated(body.global_rotation)
		var depth := size / 2.0 - to_local(body.global_position + arm).abs()
		var share := clampf(0.5 + minf(depth.x, depth.y) / thickness, 0.0, 1.0) / (GRID * GRID)
		var flow := body.linear_velocity - arm.orthogonal() * body.angular_velocity
		body.apply_central_force(wind * body.mass * share)
		body.apply_force((-body.get_gravity() * displaced - flow * drag) * share, arm)
