extends AnimatableBody2D
## Follows a path, and spins.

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

@onready var _start := transform


func _physics_process(delta: float) -> void:
	if running:
		_clock += delta
		transform = Transform2D(_start.get_rotation() + spin * _clock, _start.origin + _offset())


func _offset() -> Vector2:
	if stops.is_empty():
		return Vector2.ZERO
	var time := fmod(_clock, period) if repeats else _clock
	var leg := maxi(0, departures.bsearch(time, false) - 1)
	var share := minf(1.0, (time - departures[leg]) / durations[leg])
	var from := stops[leg - 1] if leg > 0 else Vector2.ZERO
	return from.lerp(stops[leg], smoothstep(0.0, 1.0, share) if eased else share)
