package cairn.cli.call;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.Option;
import org.jspecify.annotations.Nullable;

/** Every option, so that each means the same wherever it is taken. */
public enum Flag {
    PROFILE(null, "profile", "NAME", "the set of limits to use; `cairn list PROBLEM` shows them"),
    LIMIT(null, "limit", "NAME=RANGE", "change a limit, as in N=1e5 or a=0..5000; repeatable"),
    GROUP(null, "group", "SUBTASK", "keep to the limits and rules of this subtask, named or numbered from 1"),
    SEED(null, "seed", "N", "the seed of all chance (default 1)"),
    ADD(null, "add", "PATH", "an input, or a folder or zip of them, joins the suite; repeatable"),
    JOBS("j", "jobs", "N", "how many threads or programs work at once (default: one for each core)"),
    OUTPUT_FILE("o", "output", "FILE", "write to this file, whole or not at all"),
    OUTPUT_FOLDER("o", "output", "DIR", "write under this folder"),
    SUITE_FOLDER("o", "output", "DIR", "the folder that build wrote to (default out)"),
    FORCE(
            null,
            "force",
            null,
            "use no remembered run, and overwrite files that cairn did not write or that were edited"),
    JSON(null, "json", null, "print the result as JSON"),
    EXPLAIN(null, "explain", null, "after each answer, give the reason and a winning move"),
    IGNORE_CASE(null, "ignore-case", null, "accept any letter case"),
    EXACT(null, "exact", null, "also demand the exact spaces and line ends"),
    PROTOCOL(null, "protocol", "NAME", "take the arguments and exit codes of testlib or kattis"),
    TESTS(null, "tests", "PATH", "use the tests in this folder or zip; repeatable"),
    FILE_IO(null, "file-io", "NAME", "the program reads NAME.in and writes NAME.out"),
    TIME_LIMIT(null, "time-limit", "SECONDS", "CPU time for one test, instead of the profile's"),
    MEMORY_LIMIT(null, "memory-limit", "MIB", "memory for one test, instead of the profile's"),
    C_FLAGS(null, "c-flags", "FLAGS", "flags for cc, instead of -O2"),
    CPP_FLAGS(null, "cpp-flags", "FLAGS", "flags for c++, instead of -O2"),
    JAVA_FLAGS(null, "java-flags", "FLAGS", "flags for javac"),
    PYTHON_FLAGS(null, "python-flags", "FLAGS", "flags for python3"),
    PASCAL_FLAGS(null, "pascal-flags", "FLAGS", "flags for fpc, instead of -O2"),
    KEEP_GOING(null, "keep-going", null, "run the remaining tests even after a limit is exceeded"),
    POINTS(null, "points", "N", "share so many points equally among the tests, for a problem without subtasks"),
    GRID(null, "grid", null, "show every test of every solution"),
    CSV(null, "csv", "FILE", "write a row for each solution, as a sheet that Excel opens"),
    ZIP_ENCODING(
            null,
            "zip-encoding",
            "NAME",
            "how names in a zip of solutions are encoded, if it does not say, such as GBK"),
    BUDGET(null, "budget", "SECONDS", "how long to search for a failure of each program, or to work on mutants"),
    MUTANTS(null, "mutants", null, "also try small edits of the model, or of an accepted source among the paths"),
    STRENGTHEN(null, "strengthen", "DIR", "write tests that close the gaps"),
    HTML(null, "html", "FILE", "write the report as one self-contained page"),
    FORMAT(null, "format", "NAME", "zip, kattis, domjudge, icpc, hydro, fps, luogu, dmoj, uoj, lemon or polygon"),
    ROUND(null, "round", "NAME", "put all the problems into one file of this name; for hydro, fps and lemon"),
    PASS_FAIL(null, "pass-fail", null, "leave out subtasks and points, for a judge that has none"),
    MARKUP(null, "format", "NAME", "md, html, tex or pdf; by default the ending of -o, or else md"),
    TITLE(null, "title", "TEXT", "the title on a booklet's cover; by default the name of the round's folder"),
    LANGUAGE(null, "language", "CODE", "use the statement in this language only, such as en or zh"),
    LICENSE(null, "license", "NAME", "the problem's licence, such as \"cc by-sa\"; none is claimed by default"),
    RIGHTS_OWNER(null, "rights-owner", "NAME", "who holds the rights to the problem"),
    AUTHOR(null, "author", "NAME", "who is credited as the problem's author"),
    PLUGIN(null, "plugin", "DIR|JAR", "load a plugin; repeatable"),
    PLUGIN_TIMEOUT(null, "plugin-timeout", "SECONDS", "how long one call of a plugin's code may take (default 60)"),
    TRACE(null, "trace", null, "show the stack trace of an error"),
    HELP("h", "help", null, "show this help");

    public final @Nullable String letter;
    final String word;
    public final @Nullable String value;
    public final String meaning;

    Flag(@Nullable String letter, String word, @Nullable String value, String meaning) {
        this.letter = letter;
        this.word = word;
        this.value = value;
        this.meaning = meaning;
    }

    /** The options of a command that may compile a model or a solution: its own, and the compilers' flags. */
    public static List<Flag> withCompilers(Flag... own) {
        List<Flag> flags = new ArrayList<>(List.of(own));
        flags.addAll(List.of(C_FLAGS, CPP_FLAGS, JAVA_FLAGS, PYTHON_FLAGS, PASCAL_FLAGS));
        return flags;
    }

    public Option option() {
        return new Option(letter, word, value != null, meaning);
    }

    @Override
    public String toString() {
        return "--" + word;
    }
}
