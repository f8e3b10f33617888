extends RefCounted
## The commands that wait for a server. One batch is under way at a time, so retries keep their order.

const Request := preload("request.gd")

## What a token's message may hold, less an array's brackets.
const MOST_BYTES := (64 << 10) - 2
const MOST_COMMANDS := 50

## Oldest first, and starting with those under way.
var requests: Array[Request] = []
## Why the oldest has no reply yet.
var obstacle := Request.refusal("unreachable", "the server has not answered")

var _under_way := 0
var _batch_limit := MOST_COMMANDS


func add(request: Request) -> void:
	if request.json.to_utf8_buffer().size() > MOST_BYTES:
		request.answer(Request.refusal("too_large", "a command for a server may take 64 KiB"))
	else:
		requests.append(request)


## The JSON of the oldest commands, which are under way from now on.
func take_batch() -> String:
	var batch: PackedStringArray = []
	var bytes := -1
	for request: Request in requests.slice(0, _batch_limit):
		bytes += 1 + request.json.to_utf8_buffer().size()
		if bytes > MOST_BYTES:
			break
		batch.append(request.json)
	_under_way = batch.size()
	return "[%s]" % ",".join(batch)


## Takes the server's answer to the batch. False when some of it must be sent again after a wait.
func settle(answer: Variant) -> bool:
	var count := _under_way
	_under_way = 0
	if answer is Dictionary and count > 1 and not Request.is_passing(answer):
		_batch_limit = count >> 1  # The batch is too heavy, or one of its commands spoils it.
		return true
	var replies: Array = answer if answer is Array else [answer]
	var first_passing := replies.find_custom(Request.is_passing)
	if first_passing != -1:
		obstacle = replies[first_passing]
		replies.resize(first_passing)
	# An answer resumes the game's code, which may send the next batch. So these leave the queue first.
	var settled: Array[Request] = []
	while settled.size() < replies.size():
		settled.append(_take_oldest())
	if requests.is_empty():
		_batch_limit = MOST_COMMANDS
	for place in settled.size():
		settled[place].answer(replies[place])
	return first_passing == -1


## The batch will get no answer.
func take_back(cause: Dictionary) -> void:
	_under_way = 0
	obstacle = cause


## Refuses the commands that have waited too long.
func expire() -> void:
	while _under_way == 0 and not requests.is_empty() and Time.get_ticks_msec() > requests[0].deadline_ms:
		_take_oldest().abandon(obstacle)


func _take_oldest() -> Request:
	return requests.pop_front()
