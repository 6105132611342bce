"""The examples in the manual and the notebook do what they say."""

import doctest
import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import lifeloom

PACKAGE = Path(__file__).parents[1]
DOCS = PACKAGE.parents[1] / "docs"
SOUPS = 2000


def examples(heading):
    """The code under a heading of the page on the census, with fewer soups."""
    page = (DOCS / "census.md").read_text()
    section = page.split(f"\n### {heading}\n")[1].split("\n##")[0]
    blocks = re.findall(r"```(?:python|sh)\n(.*?)```", section, re.DOTALL)
    return [re.sub(r"10\*\*\d+|1e\d+", str(SOUPS), block) for block in blocks]


def assert_census_is_whole():
    assert lifeloom.load_census("census.json") == lifeloom.census(SOUPS, seed="loom")


def test_the_python_page():
    page = (DOCS / "python.md").read_text()
    sessions = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(sessions, {}, "python.md", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (result.failed, result.attempted) == (0, page.count("\n>>> "))


def test_the_python_page_names_everything_public():
    page = (DOCS / "python.md").read_text()
    classes = lifeloom.Pattern, lifeloom.Universe, lifeloom.Census
    names = [*lifeloom.__all__, *(name for owner in classes for name in vars(owner))]
    public = [name for name in names if not name.startswith("_")]
    assert [name for name in public if not re.search(rf"[`.]{name}\b", page)] == []


def test_a_local_cluster():
    (script,) = examples("A local cluster")
    Path("search.py").write_text(script)
    subprocess.run([sys.executable, "search.py"], check=True)
    assert_census_is_whole()


def test_several_machines():
    *daemons, driver = examples("Several machines")
    with ExitStack() as stack:
        for command in daemons:
            environment = {**os.environ, "HEAD": "127.0.0.1", "NODE": "127.0.0.1"}
            daemon = subprocess.Popen(
                ["bash", "-c", command], env=environment, start_new_session=True
            )
            stack.enter_context(daemon)
            stack.callback(os.killpg, daemon.pid, signal.SIGKILL)
        subprocess.run([sys.executable, "-c", driver], check=True)
    assert_census_is_whole()


def test_a_slurm_array():
    job, merge = examples("A Slurm array")
    for part in "1", "2", "3":
        slurm = {"SLURM_ARRAY_TASK_ID": part, "SLURM_ARRAY_TASK_COUNT": "3"}
        environment = {**os.environ, **slurm, "SLURM_CPUS_PER_TASK": "1"}
        subprocess.run(["bash", "-ec", job], env=environment, check=True)
    subprocess.run(["bash", "-ec", merge], check=True)
    assert_census_is_whole()


def test_the_notebook_gives_the_results_that_it_shows():
    def results(notebook):
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        shown = [output.data for output in outputs if "data" in output]
        return [(data["text/plain"], "image/png" in data) for data in shown]

    notebook = nbformat.read(PACKAGE / "examples" / "tour.ipynb", as_version=4)
    stored = results(notebook)
    assert results(NotebookClient(notebook).execute()) == stored
    assert any(has_picture for _, has_picture in stored)
