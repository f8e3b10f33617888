# Written by scripts/reference. To change it, edit the descriptions in src/ and run that.
class_name CofferListings
extends CofferReply

var listings: Array[CofferListing]
## It may be absent.
var next: int


func _init(given: Dictionary) -> void:
	super(given)
	if not ok:
		return
	for each: Dictionary in given["listings"]:
		listings.append(CofferListing.new(each))
	if given.has("next"):
		next = given["next"]
