package cairn.formats.kattis;

import cairn.exec.source.Syntax;
import cairn.formats.file.ZipWriter;
import cairn.formats.write.PackageContents;
import cairn.formats.write.PackageWarnings;
import cairn.problem.Solution;
import cairn.statement.Statement;
import cairn.support.message.Phrases;

/** Writes DOMjudge's variant of the legacy Kattis package: no enclosing folder, an INI file, and an HTML statement. */
final class DomjudgeWriter extends KattisWriter {
    /** The memory that DOMjudge reserves for the JVM and its stack. The rest of the limit is the heap. */
    static final int JVM_MIB = 128;

    static final String INI = "domjudge-problem.ini";

    private static final int SMALL_HEAP_MIB = 16;

    DomjudgeWriter(PackageContents contents) {
        super(contents);
    }

    /** DOMjudge shows one statement: problem.pdf, or else problem.html. */
    @Override
    public void addFiles(ZipWriter zip) {
        zip.add(INI, "timelimit = " + Phrases.seconds(contents.timeMillis()) + "\n");
        ZipWriter texts = zip.folder("problem_statement/");
        task.extras().pdfs().values().forEach(pdf -> texts.add(texts.freeName("problem.pdf"), pdf));
        if (hasText()) {
            texts.add("problem.html", Statement.page(contents.statements(), contents.limits(), contents.creditLine()));
        }
        addAllButStatements(zip, "sum");
    }

    @Override
    String folderOf(Solution solution) {
        return passFailFolder(solution);
    }

    @Override
    void addOwnWarnings(PackageWarnings warnings) {
        if (contents.isScored()) {
            warnings.add(
                    "DOMjudge 9.0 and older know no subtasks or points, and later ones refuse a scored problem in a pass-fail contest; for those, add --pass-fail");
        }
        if (contents.suite().tests().stream().anyMatch(test -> !flagsOf(test).isEmpty())) {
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
