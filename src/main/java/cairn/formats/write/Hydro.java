package cairn.formats.write;

import static java.util.Objects.requireNonNull;

import cairn.exec.source.Language;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.Solution;
import cairn.problem.TaskType;
import cairn.statement.Statement;
import cairn.statement.StatementSource;
import cairn.statement.markup.MarkdownDialect;
import cairn.support.io.Resources;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;

/** Hydro's own format. */
final class Hydro implements RoundExporter {
    @Override
    public void write(String round, List<PackageContents> bundles, OutputStream out) throws IOException {
        ZipWriter zip = new ZipWriter(out, "");
        for (int i = 0; i < bundles.size(); i++) {
            // Hydro imports the folders in the order of their names.
            String place = bundles.size() == 1 ? "" : String.format(Locale.ROOT, "%03d-", i + 1);
            add(bundles.get(i), zip.folder(place + bundles.get(i).id() + "/"));
        }
        zip.finish();
    }

    private static void add(PackageContents bundle, ZipWriter zip) throws IOException {
        YamlMapping problem = new YamlMapping()
                .with("title", bundle.statement().title())
                .withOptional("pid", Optional.of(bundle.id()).filter(name -> name.matches("[A-Za-z][A-Za-z0-9]*")));
        zip.add("problem.yaml", problem.text());
        for (Map.Entry<String, Statement> statement :
                LanguageCodes.hydro(bundle).entrySet()) {
            zip.add(
                    "problem_" + statement.getKey() + ".md",
                    statement
                            .getValue()
                            .markdown(
                                    bundle.creditLine(),
                                    node -> MarkdownDialect.HYDRO.render(node, name -> "file://" + name),
                                    false));
        }
        Map<String, Path> pictures = bundle.pictures();
        StatementSource editorial = bundle.editorial().orElse(null);
        if (editorial != null) {
            // Hydro rewrites file:// only in a statement.
            zip.add(
                    "solution/editorial.md",
                    editorial.markdown(node -> MarkdownDialect.HYDRO.render(node, name -> "./file/" + name)));
            pictures.putAll(editorial.pictures());
        }
        zip.addAll("additional_file/", pictures);
        ZipWriter data = zip.folder("testdata/");
        List<String> stems = bundle.storeTests(data);
        // A time without a unit is in milliseconds.
        YamlMapping config = new YamlMapping()
                .with("type", bundle.isInteractive() ? "interactive" : "default")
                .with("time", bundle.resources().timeMillis() + "ms")
                .with("memory", bundle.resources().memoryMib() + "m");
        addChecking(bundle, data, config);
        for (Solution model : bundle.task().isPackage()
                ? bundle.task().solver().model().stream().toList()
                : List.<Solution>of()) {
            zip.add(
                    "std/std" + model.source().language().extension(),
                    model.source().bytes());
        }
        config.with(
                "subtasks",
                bundle.groups().stream().map(group -> subtask(group, stems)).toList());
        data.add("config.yaml", config.text());
    }

    /** Unlisted tests would be guessed from their names. */
    private static YamlMapping subtask(TestGroup group, List<String> stems) {
        YamlMapping subtask = new YamlMapping()
                .with("id", group.number())
                .with("type", group.byTest() ? "sum" : "min")
                .with("score", group.points());
        if (!group.needs().isEmpty()) {
            subtask.with("if", group.needs());
        }
        return subtask.with(
                "cases",
                group.ownTests().stream()
                        .map(stems::get)
                        .map(stem ->
                                new YamlMapping().with("input", stem + ".in").with("output", stem + ".out"))
                        .toList());
    }

    private static void addChecking(PackageContents bundle, ZipWriter data, YamlMapping config) throws IOException {
        Checking checking = bundle.checking();
        JuryProgram own = checking.program()
                .filter(program ->
                        program.protocol() == CheckerProtocol.SYZOJ || program.protocol() == CheckerProtocol.LEMON)
                .orElse(null);
        if (!bundle.isInteractive()) {
            config.with(
                    "checker_type",
                    own != null
                            ? own.protocol().name().toLowerCase(Locale.ROOT)
                            : checking.comparison().byLines() ? "default" : "testlib");
        }
        if (checking.comparison().byLines()) {
            return;
        }
        if (own != null) {
            String name = "checker" + own.language().extension();
            data.add(name, Files.readAllBytes(own.source()));
            config.with("checker", name);
        } else if (checking.isExact()) {
            config.with("checker", "wcmp");
        } else if (checking.language() == Language.JAVA) {
            ProgramFolder program = ProgramFolder.outputValidator(bundle.task());
            program.addTo(data, "");
            String script = checking.role() + ".bash";
            data.add(
                    script,
                    "INTERACTS=" + (bundle.isInteractive() ? 1 : 0) + "\n"
                            + Resources.resource("cairn/formats/hydro.sh"));
            config.with(checking.role(), script).with("judge_extra_files", program.names());
        } else {
            SingleSource source = new SingleSource(bundle.checking(), TargetJudge.HYDRO);
            String name = name(source, checking);
            data.add(name, source.bytes());
            config.with(checking.role(), name);
        }
    }

    /** Hydro takes a file's endings for its language. The usual ones mean C++14, and whatever {@code python} is. */
    private static String name(SingleSource source, Checking checking) {
        if (source.language() == Language.PYTHON) {
            return checking.role() + ".py.py3";
        }
        boolean newer = source.language() == Language.CPP
                && checking.isOwnCode()
                && source.compileError("c++14").isPresent();
        return newer ? checking.role() + ".cc.cc17" : source.name();
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        List<String> warnings = new JudgeLimits(bundle, bundle.ownTests())
                .hydro()
                .hundredPoints("Hydro gives them as they are, but its editor and contests expect 100")
                .warnings();
        if (bundle.checking().language() == Language.JAVA) {
            warnings.add(
                    "the " + bundle.checking().role() + " is in Java, so Hydro's sandbox must have Java 17 or later;"
                            + " one written as " + bundle.checking().role() + ".cpp needs none");
        }
        if (bundle.checking().language() == Language.JAVA && bundle.isInteractive()) {
            warnings.add(interactorTime(bundle));
        }
        bundle.editorial().map(StatementSource::warnings).ifPresent(warnings::addAll);
        return warnings;
    }

    @Override
    public String howToImport(PackageContents bundle) {
        return "In Hydro, open the problem set, choose Import From Hydro, and upload it."
                + new JudgeLimits(bundle, bundle.ownTests()).hydroJavaAdvice()
                + (bundle.task().statements().editorial().isPresent()
                        ? " By default everyone can read the editorial there before solving; for a contest, delete it"
                                + " from the problem's solutions."
                        : "");
    }

    /** Hydro gives an interactor twice the time limit, and a JVM takes much of that to start. */
    private static String interactorTime(PackageContents bundle) {
        TaskType type = bundle.task().type();
        long allowed = 2 * bundle.resources().timeMillis();
        Optional<Long> used = bundle.suite().solved().stream()
                .filter(test -> type.rightOutput(test).isPresent())
                .max(Comparator.comparingLong(
                        test -> requireNonNull(test.transcript()).toFile().length()))
                .flatMap(test -> Uncheck.get(() -> ProgramFolder.outputValidator(bundle.task())
                        .cpuMillis(test, type.rightOutput(test).orElseThrow())));
        return "Hydro gives the interactor " + Phrases.seconds(allowed)
                + " s of CPU time a test, twice the time limit, and "
                + used.map(millis -> "this one takes " + Phrases.seconds(millis) + " s here")
                        .orElse("this one could not be timed here")
                + "; a busy judge takes several times as long, and then gives a system error. Raise --time-limit, or write interactor.cpp";
    }
}
