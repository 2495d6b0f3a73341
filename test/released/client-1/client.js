// The first release's `tablecloth/client`, as esbuild bundles it, with the codes of Colyseus's protocol as they were then.
// Programs that were written against that release hold this code, so it is never changed.
// src/host/protocol.ts
var KEPT_CHAT_LINES = 200;
var Refusal = class extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
  status;
  name = "Refusal";
};

// src/client/http.ts
var addressOf = (site, path) => new URL(path, site.endsWith("/") ? site : `${site}/`);
var tablePath = (id, rest) => `api/tables/${encodeURIComponent(id)}/${rest}`;
async function call(site, path, { body, tokens, timeout = 3e4 } = {}) {
  const headers = {};
  if (body !== void 0) headers["content-type"] = "application/json";
  if (tokens?.length) headers.authorization = `Bearer ${tokens.join(",")}`;
  let response;
  let answer;
  try {
    response = await fetch(addressOf(site, path), {
      method: body === void 0 ? "GET" : "POST",
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeout)
    });
    answer = await response.json();
  } catch {
    throw new Refusal(503, "The server cannot be reached.");
  }
  if (!response.ok) throw new Refusal(response.status, answer.error ?? "The server refused.");
  return answer;
}
var createTable = (site, setup, passphrase) => call(site, "api/tables", { body: { ...setup, passphrase } });
var getRecord = (site, id, round) => call(site, tablePath(id, round === void 0 ? "record" : `record?round=${round}`));
var sendCommand = (site, id, tokens, command) => call(site, tablePath(id, "commands"), { body: command, tokens });
var getTicket = (site, id) => call(site, tablePath(id, "tickets"), { body: {}, timeout: 8e3 });

// protocol-codes.ts
var Protocol = { JOIN_ROOM: 10, ROOM_DATA_BYTES: 17, PING: 18 };

// src/client/wire.ts
var Channel = { json: 0, live: 1 };
var HEADER_BYTES = 2;
function frame(channel, payload) {
  const bytes = new Uint8Array(HEADER_BYTES + payload.length);
  bytes[0] = Protocol.ROOM_DATA_BYTES;
  bytes[1] = channel;
  bytes.set(payload, HEADER_BYTES);
  return bytes;
}

// src/client/line.ts
var CHECK_MS = 2e3;
var IDLE_MS = 2e4;
var OVERDUE_MS = 2e3;
var PATIENCE_MS = 5e3;
var decoder = new TextDecoder();
async function findWebSocket() {
  const name = "ws";
  return typeof process === "object" && process.versions?.node ? (await import(
    /* @vite-ignore */
    name
  )).WebSocket : WebSocket;
}
var Line = class {
  constructor(socket, events) {
    this.socket = socket;
    this.events = events;
    socket.binaryType = "arraybuffer";
    socket.onmessage = (event) => this.receive(new Uint8Array(event.data));
    socket.onclose = () => this.drop();
    socket.onerror = () => {
    };
  }
  socket;
  events;
  /** Set while the server owes an answer, so that a dead line is noticed sooner. */
  expecting = false;
  heardAt = Date.now();
  /** When the server was asked for a sign of life that has not come, or 0. Opening the socket counts as asking. */
  askedAt = Date.now();
  watch = setInterval(() => this.check(), CHECK_MS);
  send(channel, payload) {
    this.socket.send(frame(channel, payload));
  }
  /** Asks for a sign of life, and drops the line if none comes. */
  probe() {
    if (this.askedAt) return;
    this.askedAt = Date.now();
    this.socket.send(Uint8Array.of(Protocol.PING));
  }
  close() {
    clearInterval(this.watch);
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
  }
  drop() {
    this.close();
    this.events.dropped();
  }
  check() {
    const now = Date.now();
    if (this.askedAt && now - this.askedAt > PATIENCE_MS) this.drop();
    else if (now - this.heardAt > (this.expecting ? OVERDUE_MS : IDLE_MS)) this.probe();
  }
  receive(bytes) {
    this.heardAt = Date.now();
    this.askedAt = 0;
    if (bytes[0] === Protocol.JOIN_ROOM) {
      this.socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      this.events.opened();
    } else if (bytes[0] === Protocol.ROOM_DATA_BYTES) {
      const payload = bytes.subarray(HEADER_BYTES);
      if (bytes[1] === Channel.live) this.events.live(payload);
      else this.events.delivered(JSON.parse(decoder.decode(payload)));
    }
  }
};

// src/client/table-client.ts
var FIRST_RETRY_MS = 150;
var LONGEST_RETRY_MS = 2e3;
var REFUSED_RETRY_MS = 5e3;
var encoder = new TextEncoder();
var isAnswer = (item) => typeof item === "number" || !Array.isArray(item) && (item.type === "reply" || item.type === "refusal");
var TableClient = class {
  constructor(site, id, tokens, handlers) {
    this.site = site;
    this.id = id;
    this.tokens = tokens;
    this.handlers = handlers;
    globalThis.addEventListener?.("online", this.wake);
    globalThis.document?.addEventListener("visibilitychange", this.wake);
    void this.dial();
  }
  site;
  id;
  tokens;
  handlers;
  status = "connecting";
  line;
  messageBytes = 0;
  pending = /* @__PURE__ */ new Map();
  lastNumber = 0;
  failures = 0;
  retry;
  closed = false;
  /**
   * Rejects with a `Refusal`. While offline a command waits for the line. If the line drops before the answer, a move is
   * sent again, since the table plays it once; any other command is rejected with 503. The token that `join` gives is kept.
   */
  async request(command) {
    const reply = await this.enqueue(command);
    if (command.type === "join" && reply.token) await this.setTokens([...this.tokens, reply.token]);
    return reply;
  }
  /** Resolves once the table knows, or at once while offline. */
  async setTokens(tokens) {
    this.tokens = [...new Set(tokens)];
    if (this.status === "online") await this.enqueue({ type: "tokens", tokens: [...this.tokens] }).catch(() => {
    });
  }
  /** A real-time game's input. It is dropped while offline, as it would come too late. */
  sendLive(bytes) {
    if (this.status === "online") this.line?.send(Channel.live, bytes);
  }
  close() {
    this.closed = true;
    clearTimeout(this.retry);
    this.line?.close();
    this.line = void 0;
    globalThis.removeEventListener?.("online", this.wake);
    globalThis.document?.removeEventListener("visibilitychange", this.wake);
    queueMicrotask(() => {
      for (const pending of this.pending.values()) pending.reject(this.closedRefusal());
      this.pending.clear();
    });
  }
  /** A phone that wakes or finds its network need not wait for a timer. */
  wake = () => {
    if (this.line) this.line.probe();
    else if (this.retry) void this.dial();
  };
  closedRefusal() {
    return this.status === "gone" ? new Refusal(404, "This table is gone.") : new Refusal(503, "You left the table.");
  }
  enqueue(command) {
    if (this.closed) return Promise.reject(this.closedRefusal());
    return new Promise((resolve, reject) => {
      const pending = { command, sent: false, resolve, reject };
      this.pending.set(++this.lastNumber, pending);
      if (this.status === "online") this.transmit(this.lastNumber, pending);
    });
  }
  transmit(number, pending) {
    const { command } = pending;
    const payload = encoder.encode(JSON.stringify([number, command]));
    if (command.type !== "tokens" && HEADER_BYTES + payload.length > this.messageBytes) {
      this.pending.delete(number);
      sendCommand(this.site, this.id, this.tokens, command).then(pending.resolve, pending.reject);
    } else if (this.line) {
      pending.sent = true;
      this.line.expecting = true;
      this.line.send(Channel.json, payload);
    }
  }
  async dial() {
    clearTimeout(this.retry);
    this.retry = void 0;
    try {
      const [Socket, ticket] = await Promise.all([findWebSocket(), getTicket(this.site, this.id)]);
      if (this.closed) return;
      this.messageBytes = ticket.messageBytes;
      this.line = new Line(new Socket(addressOf(this.site, ticket.url).href.replace(/^http/, "ws")), {
        opened: () => this.introduce(),
        delivered: (delivery) => this.receive(delivery),
        live: (bytes) => this.handlers.update({ type: "live", bytes }),
        dropped: () => this.lose()
      });
    } catch (error) {
      this.lose(error instanceof Refusal ? error : void 0);
    }
  }
  introduce() {
    const tokens = this.tokens;
    const line = this.line;
    const introduction = {
      command: { type: "tokens", tokens: [...tokens] },
      sent: false,
      resolve: () => this.goOnline(tokens),
      reject: (refusal) => line === this.line && this.lose(refusal)
    };
    this.pending.set(++this.lastNumber, introduction);
    this.transmit(this.lastNumber, introduction);
  }
  goOnline(introduced) {
    if (this.closed) return;
    this.failures = 0;
    const waiting = [...this.pending];
    this.status = "online";
    if (introduced !== this.tokens) void this.setTokens(this.tokens);
    for (const [number, pending] of waiting) this.transmit(number, pending);
    this.handlers.status?.("online");
  }
  receive(delivery) {
    for (const item of delivery) {
      if (isAnswer(item)) this.settle(item);
      else if (!this.closed) this.hear(item);
    }
  }
  hear(update) {
    this.handlers.update(update);
    if (!Array.isArray(update) && update.type === "deleted") this.lose(new Refusal(404, "This table was deleted."));
  }
  settle(answer) {
    const number = typeof answer === "number" ? answer : answer.number;
    const pending = this.pending.get(number);
    this.pending.delete(number);
    if (this.line) this.line.expecting = this.pending.size > 0;
    if (typeof answer === "number") pending?.resolve({});
    else if (answer.type === "reply") pending?.resolve(answer.reply);
    else pending?.reject(new Refusal(answer.status, answer.error));
  }
  lose(refusal) {
    if (this.closed) return;
    this.line?.close();
    this.line = void 0;
    this.status = refusal?.status === 404 ? "gone" : "offline";
    const wasRefused = refusal !== void 0 && refusal.status !== 503;
    if (this.status === "gone") {
      this.close();
    } else {
      for (const [number, pending] of this.pending) {
        if (!pending.sent || pending.command.type === "move") continue;
        this.pending.delete(number);
        pending.reject(new Refusal(503, "The line dropped before the answer came."));
      }
      const wait = wasRefused ? REFUSED_RETRY_MS : Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
      this.retry = setTimeout(() => this.dial(), wait * (0.5 + Math.random() / 2));
    }
    this.handlers.status?.(this.status, wasRefused ? refusal.message : void 0);
  }
};
var connectTable = (site, id, tokens, handlers) => new TableClient(site, id, tokens, handlers);

// src/host/patch.ts
var isNested = (value) => typeof value === "object" && value !== null;
function patchArray(before, [length, changes]) {
  const after = before.slice(0, length);
  for (let place = 0; place < changes.length; place += 2) {
    const index = changes[place];
    after[index] = applyPatch(after[index], changes[place + 1]);
  }
  return after;
}
function applyPatch(before, patch) {
  if (!isNested(patch)) return patch;
  if (Array.isArray(patch)) {
    const list = patch;
    return list.length === 2 ? patchArray(before, list) : list[0];
  }
  const after = { ...before };
  for (const key in patch) {
    const change = patch[key];
    if (Array.isArray(change) && change.length === 0) delete after[key];
    else after[key] = applyPatch(after[key], change);
  }
  return after;
}

// src/host/mirror.ts
var Mirror = class {
  table = null;
  you = { host: false, members: [], seats: [] };
  /** One for each seat held, or else one for `SPECTATOR`. Empty before the game begins. */
  perspectives = /* @__PURE__ */ new Map();
  /** `endsAt` is on the clock of `performance.now()`. */
  countdowns = /* @__PURE__ */ new Map();
  chat = [];
  deleted = false;
  /** Returns the perspectives that the update has changed. */
  apply(update) {
    if (Array.isArray(update)) {
      const [seat, patch, events] = update;
      const before = this.perspectives.get(seat);
      if (!before) return [];
      const log = before.log.concat(events.filter((event) => !event.fleeting));
      const after = { sight: applyPatch(before.sight, patch), events, log };
      this.perspectives.set(seat, after);
      return [after];
    }
    switch (update.type) {
      case "table":
        this.perspectives.clear();
        this.countdowns.clear();
        ({ table: this.table, you: this.you } = update);
        break;
      case "changed":
        ({ table: this.table, you: this.you } = applyPatch({ table: this.table, you: this.you }, update.patch));
        break;
      case "sights":
        this.perspectives.clear();
        this.countdowns.clear();
        for (const { sight, log } of update.sights) {
          this.perspectives.set(sight.view.seat, { sight, log, events: update.fresh ? log : [] });
        }
        return [...this.perspectives.values()];
      case "countdown": {
        const { seat, countdown } = update;
        if (countdown) this.countdowns.set(seat, { ...countdown, endsAt: performance.now() + countdown.left });
        else this.countdowns.delete(seat);
        break;
      }
      case "chat":
        this.chat = (update.replace ? update.lines : [...this.chat, ...update.lines]).slice(-KEPT_CHAT_LINES);
        break;
      case "deleted":
        this.deleted = true;
    }
    return [];
  }
};
export {
  Mirror,
  Refusal,
  connectTable,
  createTable,
  getRecord,
  sendCommand
};
