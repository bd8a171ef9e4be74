extends SceneTree
## Prints where a level's bodies are, each half second for 3 s.


func _initialize() -> void:
	var level := (load(OS.get_cmdline_user_args()[0]) as PackedScene).instantiate()
	root.add_child(level)
	for sample: int in 6:
		for tick: int in Engine.physics_ticks_per_second / 2.0:
			await physics_frame
		var places := {}
		for id: String in level.bodies:
			places[id] = [level.bodies[id].position.x, level.bodies[id].position.y]
		print("RESULT ", JSON.stringify(places))
	quit()
