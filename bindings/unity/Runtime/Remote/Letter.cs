#nullable enable
using System;

namespace Coffer
{
    /// <summary>A command on its way to a server. It is written at once, so every try is the same.</summary>
    internal sealed class Letter
    {
        private readonly string? id;
        private readonly Action<Reply> done;

        /// <summary>A change gets an id unless it has one, so that sending it twice does it once.</summary>
        public Letter(Command command, CommandOptions? options, string? player, Action<Reply> done)
        {
            id = command.IsChange ? options?.Id ?? NewIdFor(command) : null;
            this.done = done;
            Command = command;
            Text = command.ToJson(options, player, id);
        }

        public Command Command { get; }
        public string Text { get; }
        public TimeSpan SentAt { get; set; }
        public bool IsAnswered { get; private set; }

        /// <summary>Only the first answer counts: the server's may come after the client gave up.</summary>
        public void Answer(Reply reply)
        {
            if (!IsAnswered)
            {
                IsAnswered = true;
                done(reply);
            }
        }

        public void GiveUp(Refusal cause) => Answer(new Refusal(cause.Error, cause.Message, id));

        /// <summary>
        /// A lost socket takes the player out of their world, so a retry of these three must run again: an id
        /// would only bring back the first reply. Running twice, they leave the player where once would.
        /// </summary>
        private static string? NewIdFor(Command command) =>
            command is JoinCommand or MoveCommand or LeaveCommand ? null : Guid.NewGuid().ToString("N");
    }
}
