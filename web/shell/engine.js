// The page's engine. index.html runs this module ahead of the others, so that the engine starts while they load.

import { Client } from '../client/client.js';

export const client = new Client();
// Any first request has the code for JSON compiled. If it fails, so will the next, which tells the user.
client.ask('problems').catch(() => {});
