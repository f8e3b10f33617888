-- Keeps an error in one round of repeated work from ending the rounds that follow.

local Guard = {}

--- Returns a function that calls `work`, which may yield, and gives its result, or nil after an error.
--- It warns of each error that is not the last one again.
function Guard.around(work: (...any) -> any, consequence: string): (...any) -> any
	local lastComplaint = nil
	return function(...)
		local hasWorked, result = pcall(work, ...)
		if hasWorked then
			return result
		elseif result ~= lastComplaint then
			lastComplaint = result
			warn(`Coffer: {consequence}: {result}`)
		end
		return nil
	end
end

return Guard
