package cairn.exec.process;

import static cairn.Claims.assertContains;
import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import cairn.support.io.Platform;
import cairn.support.message.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The parsing and quoting for Windows and macOS, which can be tested on any system. */
class OtherSystemsTest {
    @Test
    void aRunIsItsShellsFamilyInTheTableOfPs() {
        List<PsTable.Row> table =
                """
                    1     0  9000 Ss   12:00.00
                   7    52 70000 R+    1:02.34
                  50    40 99000 S     0:00.01
                  52    50  1200 S     00:00:03
                  60    40   500 R     0:09.00
                ps: a warning
                """.lines().flatMap(line -> PsTable.Row.parse(line).stream()).toList();
        assertEquals(new ProcessTree.Snapshot(65_350, 71_200, true), PsTable.snapshot(table, 50));
        assertEquals(new ProcessTree.Snapshot(720_000, 0, false), PsTable.snapshot(table, 1));
    }

    @Test
    void bashsReportIsReadPastItsWarnings() {
        String printed =
                "bash: warning: setlocale: LC_ALL: cannot change locale\n139\n0m0.002s 0m0.001s\n1m2,500s 0m0,250s\n";
        assertEquals(new ProcessTree.Exit(139, 62_750, OptionalLong.empty(), false), WrapperShell.parseReport(printed));
    }

    @Test
    void wordsAreQuotedAsWindowsSplitsThem() {
        assertEquals(
                new WindowsCommand("C:\\a b\\x.exe", "\"C:\\a b\\x.exe\" \"\" \"d\\\\\" \"say \\\"hi\\\\\\\"\""),
                WindowsCommand.of(List.of("C:\\a b\\x.exe", "", "d\\", "say \"hi\\\""), "cmd.exe"));
    }

    @Test
    void aBatchFileGetsOnlyWordsThatItsShellLeavesAlone() {
        assertEquals(
                new WindowsCommand("cmd.exe", "\"cmd.exe\" /d /v:off /s /c \"\"python.BAT\" \"a & b\"\""),
                WindowsCommand.of(List.of("python.BAT", "a & b"), "cmd.exe"));
        assertContains(
                assertThrows(UsageException.class, () -> WindowsCommand.of(List.of("python.bat", "%PATH%"), "cmd.exe"))
                        .toString(),
                "cannot pass %PATH% to the batch file python.bat");
    }

    @Test
    void theEnvironmentOnWindowsIgnoresCase() {
        assertEquals(
                "a=1\0Path=p\0PYTHONUTF8=1\0Temp=w\0TMP=w\0TMPDIR=w\0\0",
                new String(WindowsCommand.environment(Map.of("Path", "p", "Temp", "t", "a", "1"), Path.of("w"))));
    }

    @Test
    void aToolOnWindowsIsFoundUnderItsNameThere(@TempDir Path folder) throws IOException {
        for (String file : List.of("store/python3.exe", "b/python.exe", "b/py.vbs", "b/g++.cmd", "b/g++.exe")) {
            assertTrue(write(folder.resolve(file), file.startsWith("store") ? "" : "MZ")
                    .toFile()
                    .setExecutable(true));
        }
        List<String> path = List.of(folder.resolve("store").toString(), "\"" + folder.resolve("b") + "\"");
        assertEquals(
                Optional.of(folder.resolve("b/python.exe")), Executables.findOnWindows("python3", path, ".VBS;.EXE"));
        assertEquals(Optional.of(folder.resolve("b/g++.cmd")), Executables.findOnWindows("c++", path, ".CMD;.EXE"));
        assertEquals(Optional.empty(), Executables.findOnWindows("cc", path, ".EXE"));
    }

    @Test
    void theStoresPythonIsFoundThoughItsAliasIsEmpty(@TempDir Path store) throws IOException {
        Path alias = Files.createFile(store.resolve("python3.exe"));
        List<String> path = List.of(store.toString());
        assertEquals(Optional.empty(), Executables.findOnWindows("python3", path, ".EXE"));
        Files.createDirectory(store.resolve("PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0"));
        assertEquals(Optional.of(alias), Executables.findOnWindows("python3", path, ".EXE"));
    }

    @Test
    void anExitCodeIsReadAsItsSystemMeansIt() {
        assertEquals(
                "exit code 0xC00000FD, as after a stack overflow", ExitCodes.describe(0xC00000FD, Platform.WINDOWS));
        assertTrue(ExitCodes.isSignal(0xC0000005, Platform.WINDOWS));
        assertFalse(ExitCodes.isSignal(139, Platform.WINDOWS));
        assertEquals("exit code -1", ExitCodes.describe(-1, Platform.WINDOWS));
        assertEquals("exit code 139", ExitCodes.describe(139, Platform.WINDOWS));
        assertEquals("exit code 139, as after a segmentation fault", ExitCodes.describe(139, Platform.MACOS));
    }
}
