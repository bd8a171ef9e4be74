extends Node2D
## Sets the gravity, keeps the score, and judges the goals.

signal won(score: int)
signal lost

const Body := preload("body.gd")
const Sling := preload("sling.gd")
const UNUSED_SHOT_POINTS: int = 10000
## Pixels past a side or the floor at which a body is destroyed.
const MARGIN: float = 200.0
## Pixels a second. Slower than this, a body counts as at rest.
const RESTING: float = 10.0
## After the last shot, for what is still falling.
const GRACE_SECONDS: float = 3.0

@export var title: String = ""
@export var hint: String = ""
@export var size: Vector2 = Vector2(2400, 1200)
@export var gravity: Vector2 = Vector2(0, 1200)
@export var star_scores: PackedFloat32Array = []
## Dictionaries of "goal", "objects" (their topple_id), "needed", "points" and, to deliver, "area".
@export var goals: Array = []

var score: int = 0
var is_over: bool = false
## The bodies that are left, by topple_id.
var bodies: Dictionary[String, Node2D] = {}
var _seconds_without_shot: float = 0.0
var _gone: Dictionary[String, bool] = {}
var _collected: Dictionary[String, bool] = {}

@onready var sling := get_node_or_null(^"Sling") as Sling


func _ready() -> void:
	var space := get_world_2d().space
	PhysicsServer2D.area_set_param(space, PhysicsServer2D.AREA_PARAM_GRAVITY, gravity.length())
	PhysicsServer2D.area_set_param(space, PhysicsServer2D.AREA_PARAM_GRAVITY_VECTOR, gravity.normalized())
	for child: Node in $Bodies.get_children():
		if not child.has_meta(&"topple_id"):
			continue
		var id: String = child.get_meta(&"topple_id")
		bodies[id] = child as Node2D
		if child is Body:
			(child as Body).destroyed.connect(_on_destroyed.bind(id, (child as Body).points))
	var camera := get_node_or_null(^"Camera") as Camera2D
	if camera != null:
		var view := get_viewport_rect().size
		camera.zoom = Vector2.ONE * minf(view.x / size.x, view.y / size.y)


func _on_destroyed(id: String, points: int) -> void:
	bodies.erase(id)
	if not _collected.has(id):
		_gone[id] = true
		score += points


func _physics_process(delta: float) -> void:
	var is_quiet := sling == null or not is_instance_valid(sling.shot)
	_seconds_without_shot = _seconds_without_shot + delta if is_quiet else 0.0
	for body: Body in get_tree().get_nodes_in_group(&"topple_bodies"):
		var at := to_local(body.global_position)
		if at.x < -MARGIN or at.x > size.x + MARGIN or at.y > size.y + MARGIN:
			body.destroy()
	if is_over or goals.is_empty():
		return
	var all_met := true
	for goal: Dictionary in goals:
		var is_met: bool = _count(goal) >= goal["needed"]
		all_met = all_met and is_met
		if goal["goal"] == "protect" and not is_met:
			return _end(false)
	if is_quiet and all_met:
		_end(true)
	elif sling != null and sling.shots_left() == 0 and _seconds_without_shot > GRACE_SECONDS:
		_end(false)


func _count(goal: Dictionary) -> int:
	var count := 0
	for id: String in goal["objects"]:
		var body: Node2D = bodies.get(id)
		match goal["goal"]:
			"destroy":
				count += int(_gone.has(id))
			"protect":
				count += int(not _gone.has(id))
			"deliver":
				var area: Rect2 = goal.get("area", Rect2())
				count += int(body is Body and area.has_point(body.position) and (body as Body).linear_velocity.length() < RESTING)
			"collect":
				if body != null and _is_touched(body):
					_collected[id] = true
					score += int(goal["points"])
					bodies.erase(id)
					body.queue_free()
				count += int(_collected.has(id))
	return count


## A shot flies through what it collects, so the engine reports no contact.
func _is_touched(body: Node2D) -> bool:
	if sling == null or not is_instance_valid(sling.shot):
		return false
	var query := PhysicsShapeQueryParameters2D.new()
	query.shape = sling.shot.shape_owner_get_shape(0, 0)
	query.transform = sling.shot.global_transform
	var touched := get_world_2d().direct_space_state.intersect_shape(query)
	return touched.any(func(found: Dictionary) -> bool: return found["collider"] == body)


func _end(is_won: bool) -> void:
	is_over = true
	if not is_won:
		lost.emit()
		return
	if sling != null:
		score += sling.shots_left() * UNUSED_SHOT_POINTS
	won.emit(score)
