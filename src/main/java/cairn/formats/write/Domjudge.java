package cairn.formats.write;

import cairn.exec.source.Language;
import cairn.formats.file.ZipWriter;
import cairn.statement.Statement;
import cairn.support.message.Phrases;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** The legacy package as DOMjudge wants it: no enclosing folder, its own file for the time limit, and HTML. */
final class Domjudge implements Exporter {
    /** What DOMjudge takes off the memory limit for the JVM and its stack. The rest is the heap. */
    private static final int JVM_MIB = 128;

    private static final int SMALL_HEAP_MIB = 16;

    @Override
    public void write(PackageContents bundle, OutputStream out) throws IOException {
        KattisTree tree =
                new KattisTree(bundle, new ZipWriter(out, ""), solution -> KattisTree.passFailFolder(bundle, solution));
        tree.addLegacyYaml("sum");
        tree.zip.add(
                "domjudge-problem.ini",
                "timelimit = " + Phrases.seconds(bundle.resources().timeMillis()) + "\n");
        tree.zip.add(
                "problem_statement/problem.html",
                Statement.page(bundle.statements(), bundle.resources(), bundle.creditLine()));
        tree.zip.finish();
    }

    @Override
    public long defaultMemoryMib(long ofProfile) {
        return ofProfile > JVM_MIB ? ofProfile : ofProfile + JVM_MIB;
    }

    @Override
    public List<String> warnings(PackageContents bundle, long bytes) {
        List<String> warnings = new JudgeLimits(bundle, bundle.copiedTests())
                .kattis()
                .hundredPoints("DOMjudge gives them as they are")
                .warnings();
        if (bundle.isScored()) {
            warnings.add(
                    "DOMjudge 9.0 and older know no subtasks or points, and later ones refuse a scored problem in a pass-fail contest; for those, add --pass-fail");
        }
        if (bundle.checking().language() == Language.JAVA) {
            String role = bundle.checking().role();
            warnings.add("the " + role
                    + " is in Java, and DOMjudge runs it outside its chroot, where its manual installs no Java; install Java 17 or later on each judgehost, or write "
                    + role + ".cpp");
        }
        long memory = bundle.resources().memoryMib();
        String kept = "DOMjudge keeps " + JVM_MIB + " MiB for the JVM, ";
        if (memory <= JVM_MIB) {
            warnings.add(kept + "so with " + memory
                    + " MiB a Java submission ends in an internal error, which stops all Java judging on the site");
        } else if (bundle.changes().memoryMib().isEmpty()
                && memory != bundle.limits().memoryMib()) {
            warnings.add("raised the memory limit from " + bundle.limits().memoryMib() + " to " + memory + " MiB: "
                    + kept + "and stops judging Java if none is left; --memory-limit sets another");
        } else if (memory - JVM_MIB < SMALL_HEAP_MIB) {
            warnings.add(kept + "which leaves Java a heap of " + (memory - JVM_MIB) + " MiB; see --memory-limit");
        }
        return warnings;
    }

    @Override
    public String howToImport(PackageContents bundle) {
        return "In DOMjudge's jury interface, upload it under Import / export, Problems. Its name becomes the problem's id.";
    }
}
