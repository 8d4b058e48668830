// A mock worker that requests one token. It prints "locking" and then the token.
import { createHttp } from "@errand/net";
import { createCipher, openGrants, openStore } from "@errand/store";
import { createAuthProvider } from "../../src/index.ts";

const { storeOptions, secretKey, connection } = JSON.parse(process.argv[2]);
const store = await openStore(storeOptions);
const http = createHttp({ guard: { allow: ["127.0.0.1"] } });
const grants = openGrants({ store, cipher: createCipher(secretKey) });
const loggingGrants = {
  ...grants,
  withLock(id, operation) {
    console.log("locking");
    return grants.withLock(id, operation);
  },
};
console.log(await createAuthProvider({ connection, grants: loggingGrants, fetch: http.fetch }).token());
await Promise.all([http.close(), store.close()]);
