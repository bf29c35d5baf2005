package cairn.formats.kattis;

import cairn.exec.source.Syntax;
import cairn.formats.file.ZipWriter;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.formats.write.PackageWriter;
import cairn.formats.write.ScorePlan;
import cairn.statement.Statement;
import cairn.support.io.DataFile;
import cairn.support.message.Phrases;
import java.util.Map;

/** Writes DOMjudge's variant of the legacy Kattis package: no enclosing folder, an INI file, and an HTML statement. */
public record DomjudgeWriter(PackageContents contents) implements PackageWriter.Zipped {
    /** The memory that DOMjudge reserves for the JVM and its stack. The rest of the limit is the heap. */
    public static final int JVM_MIB = 128;

    static final String INI = "domjudge-problem.ini";

    private static final int SMALL_HEAP_MIB = 16;

    @Override
    public void addFiles(ZipWriter zip) {

        zip.add(INI, "timelimit = " + Phrases.seconds(contents.timeMillis()) + "\n");
        // DOMjudge shows one file: a PDF if there is one.
        Map<String, DataFile> pdfs = contents.task().extras().pdfs();
        String shown = pdfs.containsKey(contents.statements().get(0).language())
                ? contents.statements().get(0).language()
                : pdfs.keySet().stream().findFirst().orElse("");
        pdfs.forEach((code, pdf) ->
                zip.add("problem_statement/problem" + (code.equals(shown) ? "" : "." + code) + ".pdf", pdf));
        if (pdfs.isEmpty() || !contents.task().statements().areBlank()) {
            zip.add(
                    "problem_statement/problem.html",
                    Statement.page(contents.statements(), contents.limits(), contents.creditLine()));
        }
        LegacyFiles legacy = new LegacyFiles(contents, zip, "sum");
        legacy.add(legacy.files()::passFailFolder);
    }

    @Override
    public void addWarnings(PackageWarnings warnings, long bytes) {
        KattisFiles.addWarnings(contents, ScorePlan.of(contents, LegacyFiles.RULES), warnings);
        if (contents.isScored()) {
            warnings.add(
                    "DOMjudge 9.0 and older know no subtasks or points, and later ones refuse a scored problem in a pass-fail contest; for those, add --pass-fail");
        }
        if (contents.suite().tests().stream()
                .anyMatch(test ->
                        !contents.task().scoring().checkerFlagsOf(test.solved()).isEmpty())) {
            warnings.add("some tests have validator flags of their own, which DOMjudge 9.0 and older ignore");
        }
        String role = contents.checking().role();
        if (contents.checking().isWrittenIn(Syntax.JAVA)) {
            warnings.add("the " + role
                    + " is in Java, and DOMjudge runs it outside its chroot, where its manual installs no Java; install Java 17 or later on each judgehost, or write "
                    + role + ".cpp");
        } else if (contents.checking().isScripted()) {
            warnings.add("the " + role + " is a script, so each judgehost needs the programs that it calls");
        }
        long memory = contents.memoryMib();
        long profileMemory = contents.task().limits().memoryMib();
        String reserved = "DOMjudge keeps " + JVM_MIB + " MiB for the JVM, ";
        if (memory <= JVM_MIB) {
            warnings.add(reserved + "so with " + memory
                    + " MiB a Java submission ends in an internal error, which stops all Java judging on the site");
        } else if (contents.options().overrides().memoryMib().isEmpty() && memory != profileMemory) {
            warnings.add("raised the memory limit from " + profileMemory + " to " + memory + " MiB: " + reserved
                    + "and stops judging Java if none is left; --memory-limit sets another");
        } else if (memory - JVM_MIB < SMALL_HEAP_MIB) {
            warnings.add(reserved + "which leaves Java a heap of " + (memory - JVM_MIB) + " MiB; see --memory-limit");
        }
    }

    @Override
    public String howToImport() {
        return "In DOMjudge's jury interface, upload it under Import / export, Problems. Its name becomes the problem's id.";
    }
}
