extends SceneTree
## Opens a level in the game, drags the mouse to make a shot, and prints how it ends and what its nodes hold.


func _initialize() -> void:
	var args := OS.get_cmdline_user_args()
	var game := (load(ProjectSettings.get_setting("application/run/main_scene")) as PackedScene).instantiate()
	root.add_child(game)
	await process_frame
	game.open(int(args[0]))
	var level := game.get_child(-1)
	var nodes := []
	for node: Node in level.get_node("Bodies").get_children():
		var properties: Dictionary = node.get_meta(&"properties", {})
		nodes.append({"name": node.get_meta(&"topple_name", ""), "groups": node.get_groups(), "properties": properties})
	var ending := {"outcome": null, "title": level.title, "nodes": nodes}
	level.won.connect(func(_score: int) -> void: ending["outcome"] = "won")
	level.lost.connect(func() -> void: ending["outcome"] = "lost")
	await process_frame

	var to_screen: Transform2D = level.sling.get_global_transform_with_canvas()
	var pull: Vector2 = -Vector2.from_angle(deg_to_rad(-float(args[1]))) * float(args[2]) * level.sling.FULL_DRAW
	var events: Array[InputEventMouse] = [InputEventMouseButton.new(), InputEventMouseMotion.new(), InputEventMouseButton.new()]
	for index: int in 3:
		events[index].position = to_screen * (pull if index > 0 else Vector2.ZERO)
		events[index].set(&"button_index", MOUSE_BUTTON_LEFT)
		events[index].set(&"pressed", index == 0)
		root.push_input(events[index], true)
	for tick: int in 9 * Engine.physics_ticks_per_second:
		await physics_frame
	print("RESULT ", JSON.stringify(ending.merged({"left": level.bodies.keys(), "score": level.score})))
	quit()
