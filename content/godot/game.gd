extends Node
## Plays the levels in order. R starts again, and the arrow keys change level.

const Level := preload("level.gd")

@export var levels: PackedStringArray = []

var _number: int = 0
var _level: Level
var _ending: String = ""
var _label := Label.new()


func _ready() -> void:
	var layer := CanvasLayer.new()
	_label.position = Vector2(16, 12)
	_label.add_theme_constant_override(&"outline_size", 8)
	_label.add_theme_font_size_override(&"font_size", 22)
	layer.add_child(_label)
	add_child(layer)
	open(0)


func open(number: int) -> void:
	if _level != null:
		remove_child(_level)
		_level.queue_free()
	_number = posmod(number, levels.size())
	_ending = ""
	_level = (load(levels[_number]) as PackedScene).instantiate() as Level
	_level.won.connect(func(_score: int) -> void: _ending = "Won. Press → for the next level.")
	_level.lost.connect(func() -> void: _ending = "Lost. Press R to try again.")
	add_child(_level)


func _process(_delta: float) -> void:
	_label.text = "%d. %s · %d\n%s" % [_number + 1, _level.title, _level.score, _ending if _ending else _level.hint]


func _unhandled_key_input(event: InputEvent) -> void:
	var steps: Dictionary[Key, int] = {KEY_LEFT: -1, KEY_R: 0, KEY_RIGHT: 1}
	var key := (event as InputEventKey).keycode
	if event.is_pressed() and steps.has(key):
		open(_number + steps[key])
