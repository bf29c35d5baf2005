package cairn.audit;

import cairn.problem.store.Manifest;
import cairn.problem.store.TestFiles;
import cairn.support.cache.Fingerprint;
import cairn.support.io.DataFile;
import cairn.support.message.UsageException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Faults of a set of tests as a whole. Those of a single test are found while it is measured. */
final class FileFaults {
    private FileFaults() {}

    static List<AuditReport.Fault> duplicates(List<TestCoverage> tests) {
        List<AuditReport.Fault> faults = new ArrayList<>();
        Map<String, String> first = new HashMap<>();
        for (TestCoverage test : tests) {
            String twin = first.putIfAbsent(test.fingerprint, test.name);
            if (twin != null) {
                faults.add(new AuditReport.Fault(test.name, "duplicate", test.name + " has the same input as " + twin));
            }
        }
        return faults;
    }

    static List<AuditReport.Fault> ofFiles(TestFiles files) {
        List<AuditReport.Fault> faults = new ArrayList<>();
        files.orphans()
                .forEach(file -> faults.add(
                        new AuditReport.Fault(file.relative(), "missing-input", file.name() + " has no input file")));
        Map<String, DataFile> byName = new HashMap<>();
        files.all().forEach(file -> byName.put(file.name(), file));
        Map<String, Manifest> manifests = files.manifests((file, e) -> faults.add(new AuditReport.Fault(
                file.relative(), "manifest", "cannot read " + file.name() + ": " + UsageException.reason(e))));
        manifests.forEach((folder, manifest) -> manifest.hashes().forEach((name, hash) -> {
            DataFile file = byName.get(folder + name);
            if (file == null) {
                faults.add(
                        new AuditReport.Fault(name, "manifest", folder + name + " is in the manifest, but is missing"));
            } else if (!hasHash(file, hash)) {
                faults.add(new AuditReport.Fault(name, "manifest", folder + name + " differs from its manifest"));
            }
        }));
        return faults;
    }

    private static boolean hasHash(DataFile file, String hash) {
        try {
            return Fingerprint.ofContent(file).equals(hash);
        } catch (UsageException unreadable) {
            return false;
        }
    }
}
