using System.Diagnostics;
using System.Text;
using System.Text.Json;

namespace Coffer.Tests;

/// <summary>
/// Answers lines of JSON through the typed methods, and writes their typed replies as JSON again. So the
/// pinned hash holds only if every field survives both ways.
/// </summary>
internal static class Driver
{
    public static int Run(string economyFile, string data, long seed, Func<LocalClient, string, string> answer)
    {
        Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding();
        using var economy = Economy.Load(economyFile);
        var options = new LocalOptions { Data = data, Seed = seed, AdvancesWorlds = false };
        using var client = new LocalClient(economy, options);
        while (Console.ReadLine() is string line)
        {
            Console.WriteLine(answer(client, line));
        }
        return 0;
    }

    /// <summary>Puts before the reply the seconds from the call to its typed answer.</summary>
    public static string TimedAnswer(LocalClient client, string line)
    {
        var call = new TypedCall(line);
        long start = Stopwatch.GetTimestamp();
        Reply reply = call.Send(client);
        double seconds = Stopwatch.GetElapsedTime(start).TotalSeconds;
        return FormattableString.Invariant($"{seconds} {ReplyJson.Of(reply)!.ToJsonString()}");
    }

    public static string Answer(LocalClient client, string line)
    {
        TypedCall call;
        try
        {
            call = new TypedCall(line);
        }
        catch (Exception mistake)
            when (mistake is JsonException or FormatException or InvalidOperationException)
        {
            // Scenarios make mistakes on purpose, which would not compile in C#.
            string reply = client.RunJson(line);
            That(reply.StartsWith("{\"ok\":false", StringComparison.Ordinal), $"a method for {line}");
            return reply;
        }
        return ReplyJson.Of(call.Send(client))!.ToJsonString();
    }
}
