// Only the ES module build has typings, and Node cannot load that one without a bundler.
declare module "bullmq/dist/cjs/scripts/addStandardJob-9.js" {
  export { addStandardJob } from "bullmq/dist/esm/scripts/addStandardJob-9.js";
}
