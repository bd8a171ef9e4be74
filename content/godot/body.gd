extends RigidBody2D
## Takes damage from hits, cracks, and explodes. Momentum is in kg·m/s, with 100 pixels to the metre.

signal destroyed
signal struck(other: Node)

const PIXELS_PER_METRE: float = 100.0
## Pixels a second. A slower approach is resting or leaning.
const SLOWEST_HIT: float = 60.0
const FASTEST_KICK: float = 1100.0

## Zero for a body that cannot break.
@export var hit_points: float = 0.0
@export var damage_threshold: float = 0.0
@export var points: int = 0
## Above zero, any damage sets it off.
@export var blast_radius: float = 0.0
@export var blast_damage: float = 0.0
@export var blast_push: float = 0.0

## From 1 down to 0.
var health: float = 1.0
var velocity_before_step: Vector2 = Vector2.ZERO
## What it lies on.
var supports: Array[Node] = []


func _ready() -> void:
	max_contacts_reported = 8
	add_to_group(&"topple_bodies")


func _physics_process(_delta: float) -> void:
	velocity_before_step = linear_velocity


func _integrate_forces(state: PhysicsDirectBodyState2D) -> void:
	var seen: Array[Node] = []
	supports.clear()
	for contact: int in state.get_contact_count():
		var other := state.get_contact_collider_object(contact) as Node
		if other == null or seen.has(other):
			continue
		seen.append(other)
		if state.get_contact_local_normal(contact).dot(state.total_gravity.normalized()) < -0.5:
			supports.append(other)
		var approach := velocity_before_step
		var felt_mass := mass
		var loose := other as RigidBody2D
		if loose != null:
			approach -= loose.get(&"velocity_before_step") if &"velocity_before_step" in loose else loose.linear_velocity
			felt_mass = mass * loose.mass / (mass + loose.mass)
		else:
			approach -= state.get_contact_collider_velocity_at_position(contact)
		var speed := -approach.dot(state.get_contact_local_normal(contact))
		if speed < SLOWEST_HIT:
			continue
		var momentum := felt_mass * speed / PIXELS_PER_METRE
		struck.emit.call_deferred(other)
		take_hit.call_deferred(momentum)
		# A frozen body is told of no contacts, so what hits it must release it.
		if loose != null and loose.freeze and loose.has_method(&"take_hit"):
			loose.call_deferred(&"take_hit", momentum)


func take_hit(momentum: float) -> void:
	freeze = false
	if hit_points == 0.0 or health == 0.0 or momentum <= damage_threshold:
		return
	health = maxf(0.0, health - (momentum - damage_threshold) / hit_points)
	if health == 0.0 or blast_radius > 0.0:
		destroy()
		_explode()
	elif health <= 2.0 / 3.0:
		_show_cracks(1 if health <= 1.0 / 3.0 else 0)


func destroy() -> void:
	if is_queued_for_deletion():
		return
	health = 0.0
	queue_free()
	for other: RigidBody2D in get_tree().get_nodes_in_group(&"topple_bodies"):
		other.sleeping = false
	destroyed.emit()


func _explode() -> void:
	for other: RigidBody2D in get_tree().get_nodes_in_group(&"topple_bodies"):
		var away := other.global_position - global_position
		if other == self or away.length() >= blast_radius:
			continue
		var strength := 1.0 - away.length() / blast_radius
		other.freeze = false
		var kick := minf(blast_push * strength * PIXELS_PER_METRE, FASTEST_KICK * other.mass)
		other.apply_central_impulse(away.normalized() * kick)
		other.call_deferred(&"take_hit", blast_damage * strength)


func _show_cracks(stage: int) -> void:
	var sprite := get_node_or_null(^"Sprite") as Sprite2D
	if sprite != null and sprite.has_meta(&"damaged"):
		var look: Dictionary = sprite.get_meta(&"damaged")[stage]
		sprite.texture = look["texture"]
		sprite.position = look["centre"]
