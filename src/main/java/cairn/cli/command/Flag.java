package cairn.cli.command;

import cairn.problem.CheckerProtocol;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The command-line options, defined once so that each means the same in every command. */
public enum Flag {
    PROFILE("profile", "NAME", "the set of limits to use; `cairn list PROBLEM` shows them"),
    LIMIT("limit", "NAME=RANGE", "change a limit, as in N=1e5 or a=0..5000; repeatable"),
    GROUP("group", "SUBTASK", "keep to the limits and rules of this subtask, named or numbered from 1"),
    SEED("seed", "N", "the random seed (default 1)"),
    ADD("add", "PATH", "an input, or a folder or zip of them, joins the suite; repeatable"),
    JOBS("jobs", "N", "how many threads or programs work at once (default: one for each core)"),
    OUTPUT_FILE("output", "FILE", "write to this file, whole or not at all"),
    OUTPUT_FOLDER("output", "DIR", "write under this folder"),
    SUITE_FOLDER("output", "DIR", "the folder that build wrote to (default out)"),
    FORCE("force", null, "use no cached result, and overwrite files that cairn did not write or that were edited"),
    JSON("json", null, "print the result as JSON"),
    EXPLAIN("explain", null, "after each answer, give the reason and a winning move"),
    IGNORE_CASE("ignore-case", null, "accept any letter case"),
    EXACT("exact", null, "also demand the exact spaces and line ends"),
    PROTOCOL("protocol", "NAME", "take the arguments and exit codes of testlib or kattis"),
    TESTS("tests", "PATH", "use the tests in this folder or zip; repeatable"),
    FILE_IO("file-io", "NAME", "solutions read NAME.in and write NAME.out; {id} stands for each problem's id"),
    TOLERANCE("tolerance", "ERROR", "accept numbers within this absolute or relative error, such as 1e-6"),
    MODEL("model", "FILE", "the solution whose output is the answer, for tests that have none"),
    CHECKER("checker", "FILE", "the program that judges each output"),
    CHECKER_PROTOCOL(
            "checker-protocol",
            "NAME",
            "how the checker is called: testlib, hydro, kattis, hustoj, qduoj, lemon or syzoj"),
    CHECKER_SCALE("checker-scale", "NAME", "what the checker's partial points are: share (0 to 1), percent or points"),
    TIME_LIMIT("time-limit", "SECONDS", "CPU time for one test, instead of the profile's"),
    MEMORY_LIMIT("memory-limit", "MIB", "memory for one test, instead of the profile's"),
    C_FLAGS("c-flags", "FLAGS", "flags for cc, instead of -O2"),
    CPP_FLAGS("cpp-flags", "FLAGS", "flags for c++, instead of -O2"),
    JAVA_FLAGS("java-flags", "FLAGS", "flags for javac"),
    PYTHON_FLAGS("python-flags", "FLAGS", "flags for python3"),
    PASCAL_FLAGS("pascal-flags", "FLAGS", "flags for fpc, instead of -O2"),
    USE("use", "LANGUAGE", "run the sources of its kind with this language, such as pypy; repeatable"),
    NO_SANDBOX("no-sandbox", null, "run programs with all of your own rights; only for code that you trust"),
    KEEP_GOING("keep-going", null, "run the remaining tests even after a limit is exceeded"),
    POINTS("points", "N", "share so many points equally among the tests, for a problem without subtasks"),
    MAIN("main", "FILE", "the file to take where a student has several programs"),
    STUDENT_PAGES("student-pages", "DIR", "write a page for each student that shows nothing of the others"),
    GRID("grid", null, "show every test of every solution"),
    CSV("csv", "FILE", "write a row for each solution, as a sheet that Excel opens"),
    ZIP_ENCODING("zip-encoding", "NAME", "the encoding of names in a zip of solutions that states none, such as GBK"),
    BUDGET("budget", "SECONDS", "how long to search for a failure of each program, or to work on mutants"),
    MUTANTS("mutants", null, "also try small edits of the model, or of an accepted source among the paths"),
    STRENGTHEN("strengthen", "DIR", "write tests that close the gaps"),
    HTML("html", "FILE", "write the report as one self-contained page"),
    FORMAT("format", "NAME", "zip, kattis, domjudge, icpc, hydro, fps, luogu, dmoj, uoj, lemon or polygon"),
    ROUND("round", "NAME", "put all the problems into one file of this name; for hydro, fps and lemon"),
    PASS_FAIL("pass-fail", null, "leave out subtasks and points, for a judge that has none"),
    MARKUP("format", "NAME", "md, html, tex or pdf; by default the extension of -o, or else md"),
    TITLE("title", "TEXT", "the title on a booklet's cover; by default the name of the round's folder"),
    LANGUAGE("language", "CODE", "use the statement in this language only, such as en or zh"),
    LICENSE("license", "NAME", "the problem's licence, such as \"cc by-sa\"; none is claimed by default"),
    RIGHTS_OWNER("rights-owner", "NAME", "who holds the rights to the problem"),
    AUTHOR("author", "NAME", "who is credited as the problem's author"),
    PLUGIN("plugin", "DIR|JAR", "load a plugin; repeatable"),
    PLUGIN_TIMEOUT("plugin-timeout", "SECONDS", "how long one call of a plugin's code may take (default 60)"),
    TRACE("trace", null, "show the stack trace of an error"),
    HELP("help", null, "show this help");

    /** The options that pass compiler flags, each named after its language. */
    static final List<Flag> COMPILER_FLAGS = List.of(C_FLAGS, CPP_FLAGS, JAVA_FLAGS, PYTHON_FLAGS, PASCAL_FLAGS);

    public final String longName;
    public final @Nullable String placeholder;
    public final String description;

    /** {@code placeholder} stands for the value in help, and is null if the option takes none. */
    Flag(String longName, @Nullable String placeholder, String description) {
        this.longName = longName;
        this.placeholder = placeholder;
        this.description = description;
    }

    /** The only values that the option takes, or empty if it has no such list. */
    List<String> choices() {
        return switch (this) {
            case CHECKER_PROTOCOL -> CheckerProtocol.NAMES;
            case CHECKER_SCALE -> List.of("share", "percent", "points");
            case PROTOCOL -> List.of("testlib", "kattis");
            case MARKUP -> List.of("md", "html", "tex", "pdf");
            default -> List.of();
        };
    }

    /** True if the unparsed arguments give the option this value. The protocol must be known before they are parsed. */
    boolean isSetIn(List<String> args, String value) {
        return args.contains(this + "=" + value) || Collections.indexOfSubList(args, List.of(toString(), value)) >= 0;
    }

    @Nullable
    String shortName() {
        return List.of("help", "jobs", "output").contains(longName) ? longName.substring(0, 1) : null;
    }

    /** The options of a command that may compile a model or a solution: its own, and the compilers' flags. */
    static List<Flag> withCompilers(Flag... own) {
        List<Flag> flags = new ArrayList<>(List.of(own));
        flags.addAll(COMPILER_FLAGS);
        flags.addAll(List.of(USE, NO_SANDBOX));
        return flags;
    }

    /** The options of a command that runs a problem's programs: its own, those that choose the problem, and the compilers' flags. */
    static List<Flag> withProblem(Flag... own) {
        List<Flag> flags = withCompilers(own);
        flags.addAll(own.length, List.of(PROFILE, LIMIT, PLUGIN));
        return flags;
    }

    /** The options of a command that works on all of a problem's tests: its own, and then the shared ones. */
    static List<Flag> withTests(Flag... own) {
        List<Flag> flags = withProblem(own);
        flags.addAll(own.length, List.of(SEED, JOBS, JSON));
        return flags;
    }

    /** These options, and after them those that say what bare tests lack. */
    static List<Flag> withBareTests(List<Flag> own) {
        Set<Flag> flags = new LinkedHashSet<>(own);
        flags.addAll(List.of(
                TOLERANCE,
                IGNORE_CASE,
                MODEL,
                CHECKER,
                CHECKER_PROTOCOL,
                CHECKER_SCALE,
                FILE_IO,
                POINTS,
                TIME_LIMIT,
                MEMORY_LIMIT));
        return List.copyOf(flags);
    }

    @Override
    public String toString() {
        return "--" + longName;
    }
}
