// Serves dist/ on the loopback interface, on the first free port from 8000.
import * as esbuild from "esbuild";

const server = await esbuild.context({});
const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1" });
console.log(`Castnet is at http://127.0.0.1:${port}/ (Ctrl+C stops it)`);
