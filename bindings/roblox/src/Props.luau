-- Shows breakables: the model of each one's stage, and its health bar.

local Scene = require(script.Parent.Scene)
local Types = require(script.Parent.generated.Types)

-- Range is the economy's rule, so the detector must not have a shorter one.
local CLICK_STUDS = 10_000

type Prop = { view: Types.BreakableView, model: Model?, bar: BillboardGui? }

local Props = {}
Props.__index = Props

local function fillOf(bar: Instance): Frame?
	local frame = bar:FindFirstChildOfClass("Frame")
	return frame and frame:FindFirstChildOfClass("Frame")
end

--- Empties `Workspace.Breakables`. `onClick` gets the player and the breakable's id.
function Props.new(storage: Instance, onClick: (Player, number) -> ())
	local bar = storage:FindFirstChild("HealthBar", true)
	if bar and not (bar:IsA("BillboardGui") and fillOf(bar) and bar:FindFirstChild("BarTextLabel", true)) then
		error(
			`{bar:GetFullName()} must be a BillboardGui with a Frame that holds a Frame and a BarTextLabel`,
			0
		)
	end
	return setmetatable({
		folder = Scene.emptyFolder(),
		healthBar = bar,
		onClick = onClick,
		models = {} :: Scene.Models,
		shown = {} :: { [number]: Prop },
	}, Props)
end

export type Props = typeof(Props.new(nil :: any, print))

--- Removes all that is shown.
function Props.clear(self: Props)
	self.folder:ClearAllChildren()
	self.shown = {}
end

local function build(self: Props, view: Types.BreakableView): (Model, BillboardGui?)
	local stages = self.models[view.type]
	local model = stages[view.stage]:Clone()
	local hitbox = Scene.hitbox(model)
	local x, y, z = table.unpack(view.position)
	local centre = Vector3.new(x, y - Scene.lift(stages) + hitbox.Size.Y / 2, z)
	model:PivotTo(model:GetPivot() + (centre - hitbox.Position))
	model:SetAttribute("BreakableId", view.id)
	for _, part in model:GetDescendants() do
		if part:IsA("BasePart") then
			part.Anchored = true
		end
	end

	local detector = Instance.new("ClickDetector")
	detector.MaxActivationDistance = CLICK_STUDS
	detector.MouseClick:Connect(function(player)
		self.onClick(player, view.id)
	end)
	detector.Parent = model

	local bar = self.healthBar and self.healthBar:Clone()
	if bar then
		bar.Adornee = hitbox
		bar.Parent = hitbox
	end
	if self.folder.Parent == nil then
		self.folder = Scene.emptyFolder()
	end
	model.Parent = self.folder
	return model, bar
end

--- The game may destroy a model, as a script that clears debris does.
local function lacksModel(prop: Prop): boolean
	return prop.view.alive and (prop.model == nil or prop.model.Parent == nil)
end

local function showHealth(bar: BillboardGui, view: Types.BreakableView)
	local fill = fillOf(bar)
	fill.Size = UDim2.new(view.fraction, 0, fill.Size.Y.Scale, fill.Size.Y.Offset)
	fill.BackgroundColor3 = Color3.fromHex(view.color)
	bar:FindFirstChild("BarTextLabel", true).Text = `{view.hp} / {view.full_hp}`
end

--- Brings one breakable up to date, and returns its model unless it is broken.
function Props.show(self: Props, view: Types.BreakableView): Model?
	local prop = self.shown[view.id]
	if prop == nil or prop.view.stage ~= view.stage then
		if prop and prop.model then
			prop.model:Destroy()
		end
		prop = {}
		self.shown[view.id] = prop
	end
	prop.view = view
	if lacksModel(prop) then
		prop.model, prop.bar = build(self, view)
	end
	if prop.bar and prop.bar.Parent then
		showHealth(prop.bar, view)
	end
	return prop.model
end

--- The breakables that stand, and have no model for a player to click.
function Props.missing(self: Props): { Types.BreakableView }
	local views = {}
	for _, prop in self.shown do
		if lacksModel(prop) then
			table.insert(views, prop.view)
		end
	end
	return views
end

return Props
