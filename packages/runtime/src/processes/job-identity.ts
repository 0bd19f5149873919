/** The variables that make a process a rank of some job. What a rank starts must not take them for its own. */
const NAMES = [
  "RANKWISE_(RANK|SIZE|COORDINATOR|TOKEN)",
  "PMI_.*",
  "PMIX_(RANK|NAMESPACE)",
  "OMPI_COMM_WORLD_.*",
  "SLURM_STEP_NUM_TASKS",
  "PBS_(TASKNUM|V?NODENUM)",
  "LSF_PM_TASKID",
  "PALS_RANKID",
  "ALPS_APP_PE",
];
const IDENTITY = new RegExp(`^(${NAMES.join("|")})$`);

export function dropJobIdentity(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  for (const name of Object.keys(env)) if (IDENTITY.test(name)) delete env[name];
  return env;
}
