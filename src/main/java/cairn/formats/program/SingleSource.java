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
import cairn.problem.ProblemFolder;
import cairn.problem.output.Comparison;
import cairn.support.io.BomStripper;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.message.Phrases;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** A problem's checker or interactor as a single source file, wrapped to follow the protocol of the judge that will call it. */
public final class SingleSource {
    private final Checking checking;
    private final TargetJudge judge;
    private final Syntax syntax;
    private final String text;

    /** The checker or interactor must be in C, C++ or Python. Without either, the source is a token checker. */
    public SingleSource(Checking checking, TargetJudge judge) {
        this.checking = checking;
        this.judge = judge;
        boolean onlyCpp = judge == TargetJudge.UOJ || judge.hasTestlib();
        this.syntax = onlyCpp ? Syntax.CPP : checking.syntax().orElseThrow();
        this.text = checking.program()
                .map(program -> syntax == Syntax.PYTHON ? python(program) : cOrCpp(program))
                .orElseGet(this::tokenChecker);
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

    /** True if a program needs no translation of its protocol, which works only on Linux. */
    public static boolean isPortable(JuryProgram program) {
        return program.isCFamily() && !program.isKattis() && new HeaderInliner(program, Set.of()).usesTestlib();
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
        String source =
                "#define CAIRN_TOLERANCE " + Phrases.decimal(comparison.tolerance()) + "\n#define CAIRN_RELATIVE "
                        + Phrases.decimal(comparison.relative()) + "\n" + define("IGNORE_CASE", comparison.ignoreCase())
                        + (judge.hasTestlib() ? define("PREFER_TESTLIB", true) : "")
                        + Resources.resource("cairn/formats/tokens.cpp");
        return judge.passesAnswerFirst() ? wrapped(source, true) : source;
    }

    /** Luogu's judge is closed source, so there a testlib program stays unwrapped, with Luogu's own header, as its manual shows. */
    private String cOrCpp(JuryProgram program) {
        Set<String> judgeHeaders = judge.hasTestlib() && !program.isKattis() ? Set.of("testlib.h") : Set.of();
        HeaderInliner source = new HeaderInliner(program, judgeHeaders);
        boolean isTestlib = source.usesTestlib() && !program.isKattis() && program.protocol() != CheckerProtocol.HUSTOJ;
        boolean unwrapped = isTestlib && (judge.hasTestlib() || judge.keepsPartialPoints(checking));
        return unwrapped ? source.text() : wrapped(source.text(), isTestlib);
    }

    private String wrapped(String source, boolean isTestlib) {
        return define("KATTIS", checking.protocol() == CheckerProtocol.KATTIS)
                + define("HUSTOJ", checking.protocol() == CheckerProtocol.HUSTOJ)
                + define("SPEAKS_TESTLIB", isTestlib)
                + define("INTERACTS", checking.isInteractive())
                + define("ANSWER_FIRST", judge.passesAnswerFirst())
                + define("FAILS_SILENTLY", judge.failsSilently())
                + Resources.resource("cairn/formats/prelude.c") + "\n" + source + "\n"
                + Resources.resource("cairn/formats/epilogue.c");
    }

    private static String define(String name, boolean value) {
        return "#define CAIRN_" + name + (value ? " 1\n" : " 0\n");
    }

    private String python(JuryProgram program) {
        StringBuilder text = new StringBuilder("#!/usr/bin/env python3\n"
                + assign("KATTIS", program.isKattis())
                + assign("INTERACTS", checking.isInteractive())
                + assign("FAILS_SILENTLY", judge.failsSilently())
                + "SOURCES = {\n" + module("__main__", program.source()));
        program.files().forEach((name, file) -> {
            if (name.matches("\\w+[.]py") && !file.equals(program.source())) {
                text.append(module(FilenameUtils.getBaseName(name), file));
            }
        });
        return text + "}\n\n" + Resources.resource("cairn/formats/wrapper.py");
    }

    private static String assign(String name, boolean value) {
        return name + (value ? " = True\n" : " = False\n");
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
