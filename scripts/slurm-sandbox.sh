#!/bin/sh
# Runs a command, such as `srun --mpi=pmi2 -n 4 ...`, on a Slurm cluster of one node that lasts as
# long as the command. The daemons get network and pid namespaces of their own, so they see no real
# interface and cannot outlive it. Needs root, slurmctld, slurmd, munge and iproute2.
set -eu

if [ "${1:-}" != --inside ]; then
  [ $# -gt 0 ] || { echo "usage: $0 COMMAND [ARGS...]" >&2; exit 2; }
  folder=$(mktemp -d)
  trap 'rm -rf "$folder"' EXIT
  unshare --net --uts --pid --mount-proc --kill-child sh "$0" --inside "$folder" "$@"
  exit
fi
folder=$2
shift 2

# Slurm resolves no address at all on a host that has only loopback.
hostname localhost
ip link set lo up
ip link add slurm0 type veth peer name slurm1
ip address add 10.77.0.1/24 dev slurm0
ip link set slurm0 up
ip link set slurm1 up

chmod 755 "$folder"
(umask 077 && head -c 128 /dev/urandom >"$folder/munge.key")
munged --force --key-file="$folder/munge.key" --socket="$folder/munge.socket" \
  --pid-file="$folder/munge.pid" --log-file="$folder/munge.log" --seed-file="$folder/munge.seed"

export SLURM_CONF="$folder/slurm.conf"
mkdir "$folder/state" "$folder/spool"
cat >"$SLURM_CONF" <<CONF
ClusterName=sandbox
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$folder/munge.socket
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/spool
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/slurmd.pid
SlurmctldLogFile=$folder/slurmctld.log
SlurmdLogFile=$folder/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
ReturnToService=2
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr=127.0.0.1 CPUs=16
PartitionName=all Nodes=localhost Default=YES State=UP
CONF
slurmctld -D >/dev/null 2>&1 &
slurmd -D >/dev/null 2>&1 &

tries=0
until [ "$(sinfo --noheader --format=%t 2>/dev/null)" = idle ]; do
  tries=$((tries + 1))
  if [ $tries -gt 300 ]; then
    echo "Slurm did not start:" >&2
    tail "$folder"/*.log >&2
    exit 1
  fi
  sleep 0.2
done

"$@"
