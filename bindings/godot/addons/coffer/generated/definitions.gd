# Written by scripts/reference. To change it, edit the descriptions in src/ and run that.
class_name CofferDefinitions
extends CofferReply

var name: String
var description: String
var meta: Dictionary
var ad_guard_ms: int
var currencies: Array[CofferCurrencyDefinition]
var items: Array[CofferItemDefinition]
var offers: Array[CofferOfferDefinition]
var games: Array[CofferGameDefinition]
var ads: Array[CofferAdDefinition]
var loot: Array[CofferLootDefinition]
var pets: Array[CofferPetDefinition]
var variants: Dictionary[String, int]
var merge: int
var breakables: Array[CofferBreakableDefinition]
var zones: Array[CofferZoneDefinition]
var machines: Array[CofferMachineDefinition]
var boosts: Array[CofferBoostDefinition]
var streaks: Array[CofferStreakDefinition]
## It may be absent.
var next: int


func _init(given: Dictionary) -> void:
	super(given)
	if not ok:
		return
	name = given["name"]
	description = given["description"]
	meta = given["meta"]
	ad_guard_ms = given["ad_guard_ms"]
	for each: Dictionary in given["currencies"]:
		currencies.append(CofferCurrencyDefinition.new(each))
	for each: Dictionary in given["items"]:
		items.append(CofferItemDefinition.new(each))
	for each: Dictionary in given["offers"]:
		offers.append(CofferOfferDefinition.new(each))
	for each: Dictionary in given["games"]:
		games.append(CofferGameDefinition.new(each))
	for each: Dictionary in given["ads"]:
		ads.append(CofferAdDefinition.new(each))
	for each: Dictionary in given["loot"]:
		loot.append(CofferLootDefinition.new(each))
	for each: Dictionary in given["pets"]:
		pets.append(CofferPetDefinition.new(each))
	variants.assign(given["variants"])
	merge = given["merge"]
	for each: Dictionary in given["breakables"]:
		breakables.append(CofferBreakableDefinition.new(each))
	for each: Dictionary in given["zones"]:
		zones.append(CofferZoneDefinition.new(each))
	for each: Dictionary in given["machines"]:
		machines.append(CofferMachineDefinition.new(each))
	for each: Dictionary in given["boosts"]:
		boosts.append(CofferBoostDefinition.new(each))
	for each: Dictionary in given["streaks"]:
		streaks.append(CofferStreakDefinition.new(each))
	if given.has("next"):
		next = given["next"]
