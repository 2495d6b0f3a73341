export { type Command, Refusal, type Reply, type Setup, type Update } from '../host/protocol.ts';
export {
  createTable,
  getRecord,
  getSite,
  getSummaries,
  type NewTable,
  type SiteInfo,
  type Summary,
  sendCommand,
} from './http.ts';
export { connectTable, type Handlers, type Status, TableClient } from './table-client.ts';
