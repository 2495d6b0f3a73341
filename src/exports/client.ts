// `tablecloth/client`: play at a server's tables from a program, in Node or a browser.
export { createTable, getRecord, type NewTable, sendCommand } from '../client/http.ts';
export {
  type ConnectOptions,
  connectTable,
  type Handlers,
  type Status,
  type TableClient,
} from '../client/table-client.ts';
export { Mirror, type Perspective } from '../host/mirror.ts';
export {
  type Command,
  type Draft,
  Refusal,
  type Reply,
  type Report,
  type Setup,
  type Sight,
  type TableInfo,
  type Update,
} from '../host/protocol.ts';
