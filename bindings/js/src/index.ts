export type { Answer, EventOf, Fields, Op, Refusal, RequestErrorCode } from "./answers.ts";
export { Client, type LiveStatus, type Notices } from "./client.ts";
export type { Credentials, Token } from "./credentials.ts";
export { Commands, changes } from "./generated/commands.ts";
export type * from "./generated/types.ts";
export type { Guest } from "./guest.ts";
export { newId } from "./ids.ts";
export { LiveClient, type LiveOptions } from "./live.ts";
export { RemoteClient, type RemoteOptions } from "./remote.ts";
