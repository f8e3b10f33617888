// Runner [WORD]    runs the tests, or those with that word in their names
// Runner run ...   speaks as `coffer run` does, for tests/determinism/conform.py
//   ... --timed    also times each call, for bench/doors
// Runner time      prints the row of bench/bindings/unity
using Coffer.Tests;

return args switch
{
    ["run", var economy, "--data", var data, "--seed", var seed] =>
        Driver.Run(economy, data, long.Parse(seed), Driver.Answer),
    ["run", var economy, "--data", var data, "--seed", var seed, "--timed"] =>
        Driver.Run(economy, data, long.Parse(seed), Driver.TimedAnswer),
    ["time"] => Timing.Run(),
    _ => TestRunner.Run(args.SingleOrDefault("")),
};
