package cairn.formats.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.formats.write.Packages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every file and key of a package is used, carried, or named. */
class LedgerTest {
    @TempDir
    Path folder;

    @Test
    void anUnknownKeyOfAFileThatGovernsJudgingStopsJudgingAndPackagingOnly() throws IOException {
        ForeignPackage old =
                ForeignPackage.hydro(folder, "subtasks:\n  - cases: [{input: 1.in, output: 1.out, weight: 3}]\n");
        old.run("judge", "-o", old.out()).exits(2).tells("subtasks.cases.weight in testdata/config.yaml");
        old.run("package", "--format", "hydro", "-o", old.out()).exits(2).tells("weight");
        old.with(
                "testdata/config.yaml",
                "validator: val.c\nweight: 3\n",
                "testdata/val.c",
                ForeignPackage.VALIDATOR.replace("OK", "0"));
        old.run("validate", old.path().resolve("testdata/1.in")).exits(0);
    }

    @Test
    void anUnknownAttributeOrElementStopsJudging() throws IOException {
        String xml = ForeignPackage.PROBLEM_XML
                .replace("cmd=\"gen 7\"", "cmd=\"gen 7\" weight=\"2\"")
                .replace("<assets>", "<assets><scorer/>");
        ForeignPackage old = ForeignPackage.polygon(folder).with("problem.xml", xml);
        old.run("judge", "-o", old.out())
                .exits(2)
                .tells("judging/testset/tests/test/@weight")
                .tells("assets/scorer");
    }

    @Test
    void aKeyThatIsInheritedIsTakenWhereItStands() {
        PackageRoot root = new PackageRoot("p", folder);
        YamlMap above = YamlMap.parse(root, "above.yaml", "a: 1\nb: {c: 2, d: 3}\ne: []\nf: {g: 4}\n");
        assertEquals(
                "1",
                YamlMap.parse(root, "below.yaml", "h: 5").withDefaults(above).text("a", ""));
        above.map("b").number("c", 0);
        above.ignore("f");
        assertEquals(1, root.ledger().obstacles().size());
        assertTrue(root.ledger().obstacles().get(0).contains(" h in below.yaml; b.d in above.yaml,"));
    }

    @Test
    void unknownFilesAreNamedInOneShortWarning() throws IOException {
        ForeignPackage old = ForeignPackage.kattis(folder).with("odd.bin", "");
        for (int i = 1; i <= 50; i++) {
            old.with("scraps/" + i + ".dat", "");
        }
        old.run("judge", "-o", old.out())
                .exits(0)
                .tells("these files are not used: odd.bin; 1.dat, 2.dat, 3.dat, 4.dat and 46 more in scraps");
    }

    @Test
    void theSameFormatKeepsWhatAnotherNames() throws IOException {
        ForeignPackage old = ForeignPackage.hydro(folder, "time: 1s\n")
                .with(
                        "problem.yaml",
                        "title: Twice\nowner: 7\nodd: {a: [1, b]}\n",
                        "testdata/notes.dat",
                        "kept",
                        "additional_file/tool.py",
                        "print(1)\n");
        Map<String, String> files = Packages.files(old.convertedTo("hydro").path());
        assertEquals("kept", files.get("hydro/testdata/notes.dat"));
        assertEquals("print(1)\n", files.get("hydro/additional_file/tool.py"));
        assertEquals(7, Packages.yaml(files.get("hydro/problem.yaml")).get("owner"));
        assertEquals(
                Map.of("a", List.of(1, "b")),
                Packages.yaml(files.get("hydro/problem.yaml")).get("odd"));
        old.run("package", "--format", "zip", "-o", old.out())
                .exits(0)
                .tells("owner, odd in problem.yaml")
                .tells("notes.dat")
                .tells("tool.py");
        old.run("import", "-o", folder.resolve("new")).exits(0).tells("owner, odd in problem.yaml");
    }

    @Test
    void attachmentsAndAPdfReachDomjudgeAndTheUsersCreditsWin() throws IOException {
        ForeignPackage old = ForeignPackage.kattis(folder)
                .with(
                        "problem.yaml",
                        "name: Twice\ntype: scoring\nauthor: Ann\nsource: Cup\n",
                        "attachments/tool.py",
                        "print(1)\n",
                        "problem.pdf",
                        "%PDF-1.1\n");
        Files.delete(old.path().resolve("problem_statement/problem.en.tex"));
        old.run("package", "--format", "domjudge", "--author", "Bob", "-o", old.out())
                .exits(0);
        Map<String, String> files = Packages.files(old.out().resolve("domjudge/kattis.zip"));
        assertEquals("print(1)\n", files.get("attachments/tool.py"));
        assertTrue(files.containsValue("%PDF-1.1\n"));
        assertEquals("Bob", Packages.yaml(files.get("problem.yaml")).get("author"));
        assertEquals("Cup", Packages.yaml(files.get("problem.yaml")).get("source"));
    }

    @Test
    void aTaskOfCmsIsRefusedByName() throws IOException {
        ForeignPackage task = ForeignPackage.in(folder, "task")
                .with("task.yaml", "name: task\n", "input/input0.txt", "1\n", "output/output0.txt", "2\n");
        task.run("judge", "-o", task.out()).exits(2).tells("task.yaml, and so is a task of CMS");
    }
}
