/** Real launchers. Those listen on every interface, so each gets a namespace of its own. */
import { lacks, pathOf } from "./support.js";

export const ISOLATE = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
const CAN_ISOLATE = "unshare -rn ip link set lo up";
export const SLURM = pathOf("../../scripts/slurm-sandbox.sh");
export const MPICH = [...ISOLATE, "mpiexec.mpich"];
export const NO_MPICH = lacks(`${CAN_ISOLATE} && command -v mpiexec.mpich`);
export const NO_SLURM = lacks(
  '[ "$(id -u)" = 0 ] && unshare -n true && command -v slurmctld && command -v slurmd && command -v munged',
);
export const OPEN_MPI = [...ISOLATE, "mpirun.openmpi", "--allow-run-as-root", "--oversubscribe"];
export const NO_OPEN_MPI = lacks(`${CAN_ISOLATE} && command -v mpirun.openmpi`);
