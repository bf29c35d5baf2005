package cairn.formats.program;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cairn.exec.Program;
import cairn.exec.RunSettings;
import cairn.exec.source.Language;
import cairn.exec.source.Source;
import cairn.exec.source.Syntax;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryCompiler;
import cairn.problem.JuryProgram;
import cairn.problem.PointScale;
import cairn.problem.ProblemFolder;
import cairn.problem.output.Comparison;
import cairn.suite.Suite;
import cairn.support.io.AtomicFile;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.io.TempDir;
import cairn.support.message.Phrases;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** A problem's checker or interactor as a single source file, wrapped to follow the protocol of the judge that will call it. */
public final class SingleSource {
    /** The end of the prelude, which is the same in every release. */
    private static final String PRELUDE_END = "elsewhere, write it with testlib.h\"\n#endif\n\n";

    private static final String EPILOGUE = "\n" + Resources.resource("cairn/formats/epilogue.c");

    private final Suite suite;
    private final Checking checking;
    private final TargetJudge judge;
    private final Syntax syntax;
    private final String text;

    /** The checker or interactor must be in C, C++ or Python. Without either, the source is a token checker. */
    public SingleSource(Suite suite, TargetJudge judge) {
        this.suite = suite;
        this.checking = suite.task().checking();
        this.judge = judge;
        boolean onlyCpp = judge == TargetJudge.UOJ || judge.hasTestlib();
        this.syntax = onlyCpp ? Syntax.CPP : checking.syntax().orElseThrow();
        this.text = checking.program()
                .map(program -> syntax == Syntax.PYTHON ? python(program) : cOrCpp(program))
                .orElseGet(this::tokenChecker);
    }

    /** The setter's own program inside one that cairn has wrapped. One with a table of points stays wrapped, as its tests may now have others. */
    public static JuryProgram unwrap(JuryProgram program) {
        String text = DataFile.of(program.source()).read(in -> new String(in.readNBytes(1 << 24), ISO_8859_1));
        if (!isWrapped(text) || text.matches("(?s)[^/]*CAIRN_POINTS (?!0, -1\n).*")) {
            return program;
        }
        Path own = new TempDir().folder().resolve(program.source().getFileName());
        String source = text.substring(text.indexOf(PRELUDE_END) + PRELUDE_END.length(), text.lastIndexOf(EPILOGUE));
        AtomicFile.write(own, source.getBytes(ISO_8859_1));
        Matcher stated = Pattern.compile("#define CAIRN_PROTOCOL \"(\\w+)\"\n#define CAIRN_SCALE \"(\\w+)")
                .matcher(text);
        if (stated.lookingAt()) {
            return JuryProgram.of(own, CheckerProtocol.valueOf(stated.group(1)))
                    .withScale(PointScale.valueOf(stated.group(2)));
        }
        // Released versions had a flag for each protocol.
        Matcher flag = Pattern.compile("#define CAIRN_(KATTIS|HUSTOJ) 1\n").matcher(text);
        return JuryProgram.of(own, flag.find() ? CheckerProtocol.valueOf(flag.group(1)) : CheckerProtocol.TESTLIB);
    }

    private static boolean isWrapped(String text) {
        return text.startsWith("#define CAIRN_") && text.contains(PRELUDE_END) && text.endsWith(EPILOGUE);
    }

    public Syntax syntax() {
        return syntax;
    }

    /** The file name, as in {@code checker.cpp}. */
    public String name() {
        return checking.role() + Language.named(syntax.id()).extension();
    }

    public byte[] bytes() {
        return text.getBytes(ISO_8859_1);
    }

    /** True if a program needs no translation for a judge that reads a share by testlib's protocol. Translation works only on Linux. */
    public static boolean isPortable(JuryProgram program) {
        boolean isShare =
                program.scale() == PointScale.SHARE || program.partialPoints().isEmpty();
        return followsTestlib(program) && usesTestlib(program) && isShare;
    }

    /** True if the program includes testlib.h, and has no copy of it. */
    public static boolean lacksTestlib(JuryProgram program) {
        return program.isCFamily() && new HeaderInliner(program, Set.of()).lacksTestlib();
    }

    /** True if the program's exit code is testlib's. With testlib.h that holds too for one that its judge reads by its words. */
    static boolean followsTestlib(JuryProgram program) {
        return switch (program.protocol()) {
            case TESTLIB -> true;
            case HYDRO, UOJ -> usesTestlib(program) && !TestPoints.areNeededBy(program);
            default -> false;
        };
    }

    private static boolean usesTestlib(JuryProgram program) {
        return program.isCFamily() && new HeaderInliner(program, Set.of()).usesTestlib();
    }

    /** The compiler's first error under a judge's language standard, such as c++14. Empty if the source compiles. */
    public Optional<String> compileError(String standard, JuryCompiler programs) {
        RunSettings settings = programs.runSettings(1000, 256).withFlags(syntax, List.of("-w", "-std=" + standard));
        Optional<Path> folder = checking.program().map(JuryProgram::source).map(ProblemFolder::parentOf);
        Source source = Source.of(
                DataFile.of(name(), bytes()), programs.access(folder.stream().toList()));
        try (Program program = Uncheck.apply(Program::compile, source, settings)) {
            return program.compileError()
                    .map(error -> error.details().stream()
                            .filter(line -> line.contains("error"))
                            .findFirst()
                            .map(line -> line.substring(line.indexOf("error")))
                            .orElse(error.message()));
        }
    }

    private String tokenChecker() {
        Comparison comparison = checking.comparison();
        String source = define("TOLERANCE", Phrases.decimal(comparison.tolerance()))
                + define("RELATIVE", Phrases.decimal(comparison.relative()))
                + define("IGNORE_CASE", comparison.ignoreCase())
                + define("LINES", comparison.lines())
                + (judge.hasTestlib() ? define("PREFER_TESTLIB", true) : "")
                + Resources.resource("cairn/formats/tokens.cpp");
        return judge == TargetJudge.HUSTOJ ? wrapped(source, true) : source;
    }

    /** Luogu and Polygon are closed source, so there a testlib program stays unwrapped, with their own header, as their manuals show. */
    private String cOrCpp(JuryProgram program) {
        String own = DataFile.of(program.source()).latin1Text();
        if (isWrapped(own)) {
            return own.replaceFirst("#define CAIRN_JUDGE .*\n", define("JUDGE", quoted(judge)));
        }
        HeaderInliner source = new HeaderInliner(
                program, judge.hasTestlib() && followsTestlib(program) ? Set.of("testlib.h") : Set.of());
        boolean isTestlib = followsTestlib(program) && source.usesTestlib();
        if (isTestlib && judge.hasTestlib() && (judge == TargetJudge.POLYGON || !TestPoints.areNeededBy(program))) {
            return source.text().replace("#include \"testlib.h\"", "#include \"testlib.h\"" + rescaling(program));
        }
        return isNative(program) ? source.text() : wrapped(source.text(), isPortable(program));
    }

    /** True if this judge reads the program just as its own judge does. */
    private boolean isNative(JuryProgram program) {
        return program.protocol().name().equals(judge.name())
                && judge.suppliesTestlib()
                && program.scale() == program.protocol().usualScale;
    }

    /** A macro that turns the number of {@code quitp} into Luogu's share or Polygon's percentage. Polygon also takes points as they are. */
    private String rescaling(JuryProgram program) {
        String share = switch (program.scale()) {
            case SHARE, POINTS -> "(number)";
            case PERCENT -> "(number) / 100.0";
            case HYDRO -> "(number) / ((number) > 1 ? 100.0 : 1.0)";
        };
        boolean isPolygon = judge == TargetJudge.POLYGON;
        boolean fits = program.scale() == PointScale.POINTS
                || program.scale() == (isPolygon ? PointScale.PERCENT : PointScale.SHARE);
        return fits || program.partialPoints().isEmpty()
                ? ""
                : "\n#define quitp(number, ...) quitp(" + share + (isPolygon ? " * 100.0" : "") + ", ##__VA_ARGS__)";
    }

    /** What a wrapper must know, by name, as literals of both C and Python. */
    private Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("PROTOCOL", quoted(checking.protocol()));
        settings.put("SCALE", quoted(checking.program().map(JuryProgram::scale).orElse(PointScale.SHARE)));
        settings.put("JUDGE", quoted(judge));
        settings.put("INTERACTS", checking.isInteractive() ? "1" : "0");
        settings.put("POINTS", String.join(", ", TestPoints.table(suite)));
        return settings;
    }

    private static String quoted(Enum<?> constant) {
        return '"' + constant.name() + '"';
    }

    private String wrapped(String source, boolean isPortable) {
        StringBuilder text = new StringBuilder();
        settings().forEach((name, value) -> text.append(define(name, value)));
        boolean usesStreams = syntax == Syntax.CPP
                && Pattern.compile("\\b(cerr|o?fstream)\\b").matcher(source).find()
                && !source.contains("registerTestlibCmd");
        return text + define("SPEAKS_TESTLIB", isPortable ? 1 : 0) + define("USES_STREAMS", usesStreams ? 1 : 0)
                + Resources.resource("cairn/formats/prelude.c") + "\n" + source + EPILOGUE;
    }

    private static String define(String name, Object value) {
        return "#define CAIRN_" + name + " " + value + "\n";
    }

    private String python(JuryProgram program) {
        StringBuilder text = new StringBuilder("#!/usr/bin/env python3\n");
        settings().forEach((name, value) -> text.append(name + " = " + value + "\n"));
        text.append("SOURCES = {\n" + module("__main__", program.source()));
        program.files().forEach((name, file) -> {
            if (name.matches("\\w+[.]py") && !file.equals(program.source())) {
                text.append(module(FilenameUtils.getBaseName(name), file));
            }
        });
        return text + "}\n\n" + Resources.resource("cairn/formats/wrapper.py");
    }

    /** An entry of a Python dictionary: the module's name, and its bytes. */
    private static String module(String name, Path file) {
        StringBuilder entry = new StringBuilder("'" + name + "': b'''");
        for (byte b : BomStripper.file(DataFile.of(file)).read(InputStream::readAllBytes)) {
            boolean plain = b == '\n' || (b >= ' ' && b != '\\' && b != '\'');
            entry.append(plain ? Character.toString(b) : "\\x" + HexFormat.of().toHexDigits(b));
        }
        return entry + "''',\n";
    }
}
