"""A real sshd and a real one-node Slurm, which listen on loopback only and touch nothing outside their folders."""

import contextlib
import getpass
import os
import shlex
import shutil
import signal
import socket
import subprocess
from pathlib import Path

from processes import processes_where, wait_until

SERVERS_PATH = os.pathsep.join([os.environ["PATH"], "/usr/sbin", "/sbin"])


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def sshd_children_of(parents):
    def is_one(entry):
        name, _, rest = (entry / "stat").read_text().rpartition(")")
        return "(sshd" in name and int(rest.split()[1]) in parents

    return processes_where(is_one)


def start_server(name, *arguments, log, **options):
    with open(log, "ab") as output:
        command = [shutil.which(name, path=SERVERS_PATH), *map(str, arguments)]
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, **options)


class Sshd:
    """Lets the user in with a key of its own. Only an `ssh` that is found by `self.path` knows that key."""

    def __init__(self, folder):
        self.folder = folder = Path(folder)
        self.port = free_port()
        self.address = f"ssh://127.0.0.1:{self.port}"
        self.home = folder / "home of 'far' $side"
        self.scratch = folder / "tmp"
        self.path = f"{folder}/bin{os.pathsep}{os.environ['PATH']}"
        for made in (self.home, self.scratch, folder / "bin"):
            made.mkdir(parents=True)
        for name in ("host_key", "user_key", "stranger_key"):
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / name], check=True)
        (folder / "known_hosts").write_text(f"[127.0.0.1]:{self.port} {(folder / 'host_key.pub').read_text()}")
        (self.home / ".bashrc").write_text("printf 'A greeting with no line end'\n")
        self.configure_client()
        wrapper = folder / "bin/ssh"
        wrapper.write_text(f'#!/bin/sh\nexec {shutil.which("ssh")} -F {shlex.quote(f"{folder}/ssh_config")} "$@"\n')
        wrapper.chmod(0o755)
        self._start()

    def configure_client(self, key="user_key", known_hosts="known_hosts", more=""):
        (self.folder / "ssh_config").write_text(
            f"{more}\nHost *\nIdentityFile {self.folder / key}\nIdentitiesOnly yes\nIdentityAgent none\n"
            f"UserKnownHostsFile {self.folder / known_hosts}\nGlobalKnownHostsFile /dev/null\n"
        )

    def logins(self):
        return (self.folder / "sshd.log").read_text().count("Accepted publickey")

    def drop_connections(self):
        """Kills the server's end of each, and none of what runs under it."""
        monitors = sshd_children_of([self._server.pid])
        for number in monitors + sshd_children_of(monitors):
            with contextlib.suppress(ProcessLookupError):
                os.kill(number, signal.SIGKILL)

    def stop(self):
        self._server.terminate()
        self._server.wait()

    def _start(self):
        variables = {"HOME": self.home, "TMPDIR": self.scratch}
        if ccache := shutil.which("g++", path="/usr/lib/ccache"):
            # The simulator takes minutes to build.
            kept = subprocess.run(["ccache", "-k", "cache_dir"], capture_output=True, text=True, check=True)
            variables |= {"CXX": ccache, "CCACHE_DIR": kept.stdout.strip()}
            variables["CCACHE_SLOPPINESS"] = "pch_defines,time_macros,include_file_mtime,include_file_ctime"
        settings = {
            "ListenAddress": f"127.0.0.1:{self.port}",
            "HostKey": self.folder / "host_key",
            "AuthorizedKeysFile": self.folder / "user_key.pub",
            "PasswordAuthentication": "no",
            "KbdInteractiveAuthentication": "no",
            "StrictModes": "no",
            "PidFile": "none",
            "SetEnv": " ".join(f'"{name}={value}"' for name, value in variables.items()),
        }
        (self.folder / "sshd_config").write_text("".join(f"{key} {value}\n" for key, value in settings.items()))
        if os.geteuid() == 0:
            # The superuser's sshd insists on this empty folder, which the system makes only with the service.
            os.makedirs("/run/sshd", mode=0o755, exist_ok=True)
        self._server = start_server(
            "sshd", "-D", "-e", "-f", self.folder / "sshd_config", log=self.folder / "sshd.log"
        )
        wait_until(lambda: is_listening(self.port), "The start of sshd")


class Slurm:
    """`self.environment` leads Slurm's commands to it. `self.obstacle` says why it did not start, if it did not."""

    def __init__(self, folder):
        self.folder = folder = Path(folder)
        self.environment = {**os.environ, "SLURM_CONF": str(folder / "slurm.conf")}
        self._servers = []
        self.obstacle = None
        self._configure()
        (folder / "munge.key").write_bytes(os.urandom(128))
        (folder / "munge.key").chmod(0o600)
        files = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "log", "seed")]
        try:
            self._start("munged", "--foreground", "--force", f"--socket={folder}/munge", *files)
            wait_until((folder / "munge").exists, "The start of munged", 20)
            self._start("slurmctld", "-D")
            self._start("slurmd", "-D", "-N", "node")
            wait_until(lambda: "idle" in self.command("sinfo", "-h", "-o", "%T"), "The start of the node", 40)
        except AssertionError as error:
            self.obstacle = f"{error}: {(folder / 'slurm.log').read_text()[-1000:]}"

    def command(self, *words):
        return subprocess.run(words, env=self.environment, capture_output=True, text=True, check=False).stdout

    def stop(self):
        for server in reversed(self._servers):
            server.terminate()
            server.wait()

    def _start(self, name, *arguments):
        self._servers.append(start_server(name, *arguments, log=self.folder / "slurm.log", env=self.environment))

    def _configure(self):
        folder, user = self.folder, getpass.getuser()
        (folder / "cgroup.conf").write_text("CgroupPlugin=cgroup/v1\n")
        (folder / "slurm.conf").write_text(f"""\
ClusterName=loopback
SlurmctldHost={socket.gethostname().partition(".")[0]}(127.0.0.1)
SlurmctldPort={free_port()}
SlurmdPort={free_port()}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=node NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=node Default=YES State=UP
""")
