package cairn.formats.hydro;

import static java.util.Objects.requireNonNull;

import cairn.exec.source.Syntax;
import cairn.formats.file.YamlMapping;
import cairn.formats.file.ZipWriter;
import cairn.formats.program.ProgramFolder;
import cairn.formats.program.SingleSource;
import cairn.formats.program.TargetJudge;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.problem.CheckerProtocol;
import cairn.problem.Checking;
import cairn.problem.JuryProgram;
import cairn.problem.TaskType;
import cairn.problem.output.Comparison;
import cairn.support.io.DataFile;
import cairn.support.io.Resources;
import cairn.support.message.Phrases;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes a problem's checker or interactor into a Hydro package, and warns of what it needs there. */
record HydroChecker(PackageContents contents) {
    /** True for the checker protocols that Hydro supports directly, and that cairn translates for no other judge. */
    static boolean isHydroOnly(CheckerProtocol protocol) {
        return protocol == CheckerProtocol.SYZOJ || protocol == CheckerProtocol.LEMON;
    }

    boolean keepsPartialPoints() {
        return HydroWriter.isAsItCame(contents)
                || isHydroOnly(contents.checking().protocol())
                || TargetJudge.HYDRO.keepsPartialPoints(contents.checking());
    }

    void addTo(ZipWriter data, YamlMapping config) {
        Checking checking = contents.checking();
        Comparison comparison = checking.comparison();
        if (!checking.isOwnCode() && comparison.equals(Comparison.TOKENS.lineByLine())) {
            config.with("checker_type", "default");
            return;
        }
        if (!checking.isInteractive()) {
            String protocol = checking.protocol().name().toLowerCase(Locale.ROOT);
            config.with("checker_type", isHydroOnly(checking.protocol()) ? protocol : "testlib");
        }
        if (isHydroOnly(checking.protocol())) {
            JuryProgram checker = checking.program().orElseThrow();
            data.add("checker" + checker.extension(), DataFile.of(checker.source()));
            data.addAll("", checker.files());
            config.with("checker", "checker" + checker.extension())
                    .withUnlessEmpty(
                            "judge_extra_files", List.copyOf(checker.files().keySet()));
        } else if (!checking.isOwnCode() && comparison.standardChecker().isPresent()) {
            config.withOptional("checker", comparison.standardChecker());
        } else if (checking.isWrittenIn(Syntax.JAVA) || checking.isScripted()) {
            ProgramFolder program = ProgramFolder.outputValidator(contents.suite(), false);
            program.addTo(data, "");
            String script = checking.role() + ".bash";
            String header = "INTERACTS=" + (checking.isInteractive() ? 1 : 0) + "\n";
            data.add(script, header + Resources.resource("cairn/formats/hydro.sh"));
            config.with(checking.role(), script).with("judge_extra_files", program.names());
        } else {
            SingleSource source = new SingleSource(contents.suite(), TargetJudge.HYDRO);
            String name = fileName(source, checking);
            data.add(name, source.bytes());
            config.with(checking.role(), name);
        }
    }

    /** Hydro picks the compiler by the extensions. The usual ones mean C++14, and whatever {@code python} is. */
    private String fileName(SingleSource source, Checking checking) {
        if (source.syntax() == Syntax.PYTHON) {
            return checking.role() + ".py.py3";
        }
        boolean isOwnCpp = source.syntax() == Syntax.CPP && checking.isOwnCode();
        return isOwnCpp
                        && source.compileError("c++14", contents.task().programs())
                                .isPresent()
                ? checking.role() + ".cc.cc17"
                : source.name();
    }

    void addWarnings(PackageWarnings warnings) {
        String role = contents.checking().role();
        if (contents.checking().isWrittenIn(Syntax.JAVA)) {
            warnings.add("the " + role + " is in Java, so Hydro's sandbox must have Java 17 or later;"
                    + " one written as " + role + ".cpp needs none");
            if (contents.isInteractive()) {
                warnings.add(interactorTimeWarning());
            }
        } else if (contents.checking().isScripted()) {
            warnings.add("the " + role + " is a script, which Hydro runs with sh;"
                    + " its sandbox needs the programs that the script calls");
        }
    }

    /** Hydro gives an interactor twice the time limit, and a JVM takes much of that to start. */
    private String interactorTimeWarning() {
        TaskType type = contents.task().type();
        ProgramFolder interactor = ProgramFolder.outputValidator(contents.suite(), false);
        Optional<Long> used = contents.suite().solved().stream()
                .filter(test -> type.rightOutput(test).isPresent())
                .max(Comparator.comparingLong(
                        test -> requireNonNull(test.transcript()).toFile().length()))
                .flatMap(test -> interactor.cpuMillis(
                        contents.task(), test, type.rightOutput(test).orElseThrow()));
        return "Hydro gives the interactor " + Phrases.seconds(2 * contents.timeMillis())
                + " s of CPU time a test, twice the time limit, and "
                + used.map(millis -> "this one takes " + Phrases.seconds(millis) + " s here")
                        .orElse("this one could not be timed here")
                + "; a busy judge takes several times as long, and then gives a system error. Raise --time-limit, or write interactor.cpp";
    }
}
