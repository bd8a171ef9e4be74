extends Node2D
## Drag anywhere and let go, or call fire().

signal fired(shot: RigidBody2D, projectile: Dictionary)
## A click while a shot is in the air. The projectile's "ability" and "numbers" say what Topple would do.
signal tapped(shot: RigidBody2D, projectile: Dictionary)

const Body := preload("body.gd")
## Pixels.
const FULL_DRAW: float = 150.0
const SHOT_SECONDS: float = 5.0

## Pixels a second at full draw.
@export var speed: float = 1700.0
## Dictionaries, in firing order.
@export var projectiles: Array = []
@export_flags_2d_physics var shot_layer: int = 4
@export_flags_2d_physics var shot_mask: int = 3

var shots_fired: int = 0
var shot: Body
var _grip: Vector2 = Vector2.INF
var _pull: Vector2 = Vector2.ZERO


func shots_left() -> int:
	return projectiles.size() - shots_fired


## The angle is in degrees above +x, and the power from 0 to 1, as in Topple.
func fire(angle: float, power: float) -> bool:
	if shots_left() == 0 or is_instance_valid(shot):
		return false
	var projectile: Dictionary = projectiles[shots_fired]
	shots_fired += 1
	shot = _make_shot(projectile)
	shot.linear_velocity = Vector2.from_angle(deg_to_rad(-angle)) * speed * power
	add_child(shot)
	get_tree().create_timer(SHOT_SECONDS, false, true).timeout.connect(shot.destroy)
	fired.emit(shot, projectile)
	queue_redraw()
	return true


func _make_shot(projectile: Dictionary) -> Body:
	var made := Body.new()
	made.mass = projectile["mass"]
	made.collision_layer = shot_layer
	made.collision_mask = shot_mask
	made.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	made.physics_material_override = PhysicsMaterial.new()
	made.physics_material_override.friction = projectile["friction"]
	made.physics_material_override.bounce = projectile["bounce"]
	made.struck.connect(func(_other: Node) -> void: made.angular_damp = 9.0)
	made.destroyed.connect(queue_redraw)
	var circle := CircleShape2D.new()
	circle.radius = projectile["radius"]
	var shape := CollisionShape2D.new()
	shape.shape = circle
	made.add_child(shape)
	var sprite := Sprite2D.new()
	sprite.texture = projectile["texture"]
	sprite.position = projectile["centre"]
	made.add_child(sprite)
	return made


func _unhandled_input(event: InputEvent) -> void:
	var pointer := make_input_local(event) as InputEventMouse
	if pointer == null:
		return
	var button := pointer as InputEventMouseButton
	if button == null:
		if _grip.is_finite():
			_pull = (pointer.position - _grip).limit_length(FULL_DRAW)
	elif button.button_index != MOUSE_BUTTON_LEFT:
		return
	elif button.pressed and is_instance_valid(shot):
		tapped.emit(shot, projectiles[shots_fired - 1])
	elif button.pressed:
		_grip = pointer.position
	else:
		if _pull.length() > FULL_DRAW / 10.0:
			fire(-rad_to_deg((-_pull).angle()), _pull.length() / FULL_DRAW)
		_grip = Vector2.INF
		_pull = Vector2.ZERO
	queue_redraw()


func _draw() -> void:
	if _pull != Vector2.ZERO:
		draw_line(Vector2.ZERO, _pull, Color("4a2a1c"), 6.0, true)
	var is_loaded := not is_instance_valid(shot) or shot.is_queued_for_deletion()
	var queue_x := -40.0
	for index: int in range(shots_fired, projectiles.size()):
		var projectile: Dictionary = projectiles[index]
		var radius: float = projectile["radius"]
		var place := _pull
		if index > shots_fired or not is_loaded:
			place = Vector2(queue_x - radius, 140.0 - radius)
			queue_x -= radius * 2.4
		var texture: Texture2D = projectile["texture"]
		draw_texture(texture, place + projectile["centre"] - texture.get_size() / 2.0)
