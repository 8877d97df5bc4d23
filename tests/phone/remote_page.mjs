// Usage: node tests/phone/remote_page.mjs PROFILE_FOLDER
// A phone for another test to drive. Each line in is a method of Phone and its arguments, as a JSON list; each line out
// is its result, or what went wrong.
import { createInterface } from "node:readline";
import { Phone } from "./chromium.mjs";

async function serve() {
  const phone = new Phone(process.argv[2]);
  await phone.start();
  for await (const line of createInterface(process.stdin)) {
    const [method, ...args] = JSON.parse(line);
    const answer = await phone[method](...args).then((result) => ({ result }), (error) => ({ error: String(error) }));
    process.stdout.write(`${JSON.stringify(answer)}\n`);
  }
  await phone.close();
}

serve();
