namespace Coffer.Tests;

internal sealed class RemoteTests : SameGameTests
{
    private Server Server => field ??= Serve("--guests");

    public void ALostReplyIsAskedForAgainAndPaysOnce()
    {
        Relay relay = Own(new Relay(Server));
        RemoteClient game = Connect(relay.Url, NewGuest());
        relay.LosesAnswers = true;
        Task<Answer<Receipt>> bought = game.BuyAsync("potion", count: 10);
        Eventually(game.Poll, () => Server.Coins(game.Player!) == 90);
        relay.Cut();
        That(game.Await(bought).Value.Replayed);
        Equal((90, 90), (game.Balance("coins"), Server.Coins(game.Player!)));
    }

    public void AJoinWhoseReplyIsLostRunsAgain()
    {
        Relay relay = Own(new Relay(Server));
        RemoteClient game = Connect(relay.Url, NewGuest());
        OpenWorld(game, "farm");
        relay.LosesAnswers = true;
        Task<Answer<Presence>> joined = game.JoinAsync("farm", new Point(1, 2, 3));
        Eventually(game.Poll, () => PlayersIn("farm") == 1);
        relay.Cut();
        That(game.Await(joined) is { Ok: true, Value.Replayed: false });
        Equal(1, PlayersIn("farm"));
    }

    public void CommandsWaitForARestartedServer()
    {
        RemoteClient game = Connect(Own(new Relay(Server)).Url, NewGuest());
        var statuses = new List<RemoteStatus>();
        game.StatusChanged += statuses.Add;
        Server.Kill();
        Task<Answer<Receipt>>[] sent = [game.BuyAsync("hat"), game.EquipAsync("hat")];
        Eventually(game.Poll, () => game.Failure?.Error == ErrorCode.Unreachable);
        Server.Start();
        That(game.Await(Task.WhenAll(sent)).All(answer => answer.Ok));
        Listed([RemoteStatus.Connecting, RemoteStatus.Open], statuses);
        Equal((70, null), (game.Balance("coins"), game.Failure));
    }

    public void GivingUpNamesTheIdThatIsSafeToSendAgain()
    {
        Relay relay = Own(new Relay(Server));
        Credentials key = Credentials.Key(Server.Key, "ana");
        RemoteClient game = Connect(relay.Url, key, patience: TimeSpan.FromMilliseconds(300));
        relay.LosesAnswers = true;
        Refusal refusal = Refused(ErrorCode.Unreachable, game.Await(game.BuyAsync("potion")));
        Eventually(game.Poll, () => Server.Coins("ana") == 99);
        RemoteClient later = Connect(Server.Url, key);
        That(later.Await(later.BuyAsync("potion", options: new() { Id = refusal.Id })).Value.Replayed);
    }

    public void APauseWaitsOnlyOnceForASilentServer()
    {
        Relay relay = Own(new Relay(Server));
        RemoteClient game = Connect(relay.Url, NewGuest());
        relay.LosesAnswers = true;
        game.Pause();
        var clock = System.Diagnostics.Stopwatch.StartNew();
        Task<Answer<Receipt>>[] sent = [.. Enumerable.Range(0, 5).Select(_ => game.BuyAsync("potion"))];
        That(clock.Elapsed.TotalSeconds is > 1.9 and < 8);
        relay.Cut();
        That(game.Await(Task.WhenAll(sent)).All(answer => answer.Ok));
        Equal(95, Server.Coins(game.Player!));
    }

    public void ABurstBeyondTheRateIsSlowedAndKeepsItsOrder()
    {
        RemoteClient game = Connect(Server.Url, NewGuest());
        var saved = Enumerable.Range(0, 250)
            .Select(turn => game.SaveAsync(new Dictionary<string, string?> { ["turn"] = $"{turn}" }))
            .ToList();
        Equal("249", game.Await(game.LoadAsync()).Value.Data["turn"]);
        That(saved.All(each => each.Result.Ok));
    }

    public void ACommandThatIsTooLargeFailsAlone()
    {
        RemoteClient game = Connect(Server.Url, NewGuest());
        Task<Answer<Receipt>> before = game.BuyAsync("potion");
        var large = game.SaveAsync(new Dictionary<string, string?> { ["map"] = new('x', 70_000) });
        That(game.Await(game.BuyAsync("potion")).Ok && before.Result.Ok);
        Refused(ErrorCode.TooLarge, large.Result);
        Equal(98, game.Balance("coins"));
    }

    public void AGuestHearsOfGrantsAndMayNotMakeThem()
    {
        RemoteClient game = Connect(Server.Url, NewGuest());
        Refused(ErrorCode.Forbidden, game.Await(game.GrantAsync(new() { ["coins"] = 1 })));
        Server.Run(new { op = "grant", player = game.Player, amounts = new { coins = 7 } });
        Eventually(game.Poll, () => game.Balance("coins") == 107);
    }

    protected override CofferClient Open() => Own(new RemoteClient(Server.Url, NewGuest()));

    protected override void OpenWorld(CofferClient game, string world) =>
        Server.Run(new { op = "open_world", world });

    protected override long StoredCoins(string player) => Server.Coins(player);

    private int PlayersIn(string world) =>
        Server.Run(new { op = "world", world })["players"]?.AsArray().Count ?? 0;
}
