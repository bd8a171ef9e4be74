extends SceneTree
## Runs each level for 5 s with every body awake, and prints how far its bodies move.


func _initialize() -> void:
	for file: String in DirAccess.get_files_at("res://levels"):
		var level := (load("res://levels/" + file) as PackedScene).instantiate()
		root.add_child(level)
		var starts: Dictionary[int, Vector2] = {}
		for body: Node2D in level.get_node("Bodies").get_children():
			if body is RigidBody2D:
				starts[body.get_instance_id()] = body.position
		var farthest := 0.0
		var destroyed := 0
		for tick: int in 5 * Engine.physics_ticks_per_second:
			await physics_frame
			if tick % 10 != 9:
				continue
			destroyed = 0
			for id: int in starts:
				if is_instance_id_valid(id):
					farthest = maxf(farthest, (instance_from_id(id) as Node2D).position.distance_to(starts[id]))
				else:
					destroyed += 1
		print("RESULT ", JSON.stringify({"file": file, "bodies": starts.size(), "farthest": farthest, "destroyed": destroyed}))
		level.free()
	quit()
