/** `npm test` needs only Node and skips nothing, so a test that needs more must not be among its files. */
export function refuseIfNodeOnly(need: string, folder: string) {
  if (process.env.TEST_NODE_ONLY) throw new Error(`This test needs ${need}, so its file belongs in ${folder}/.`);
}
