// Sits down at any turn-based table and plays at random, through the HTTP routes alone.
//   node http-bot.mjs http://localhost:8080/t/TABLE [NAME]
const [link, name = 'Robot'] = process.argv.slice(2);
const table = link.replace(/\/t\/([^/#?]+).*$/, '/api/tables/$1');

async function call(path, token, body) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(table + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
  const answer = await response.json();
  // 409: the moment for the move has passed. 429: too fast. Either way, wait and look again.
  if (token && [409, 429].includes(response.status)) return { moves: [], events: [] };
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

const { seat, token } = await call('/seats', null, { name });
let now = await call('', token);
while (!now.over) {
  const moves = now.forms ? ['pass'] : now.moves;
  if (moves.length > 0) {
    for (const event of now.events) if (event.text) console.log(event.text);
    const move = moves[Math.floor(Math.random() * moves.length)];
    now = await call('/moves', token, { move, at: now.at });
  } else {
    await new Promise((resolve) => setTimeout(resolve, 100));
    now = await call('', token);
  }
}
console.log(`${now.outcome.headline}. My payoff is ${now.payoffs[seat]}.`);
