package cairn.support.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Ran;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class TempDirTest {
    @org.junit.jupiter.api.io.TempDir
    Path folder;

    /** Prints where temporary folders are made. A test cannot change its own environment. */
    static final class Where {
        public static void main(String[] arguments) {
            System.out.print(new TempDir().folder().getParent().getParent());
        }
    }

    private String where(String option) throws Exception {
        Map<String, String> environment = Map.of("TMPDIR", folder.toString());
        String classPath = System.getProperty("java.class.path");
        return Ran.process(Path.of("."), environment, "", Ran.JAVA, option, "-cp", classPath, Where.class.getName())
                .exits(0)
                .out();
    }

    @Test
    void tmpdirIsObeyedUnlessJavaIsGivenAFolder() throws Exception {
        assertEquals(folder.toString(), where("-Dunrelated"));
        assertEquals("/tmp", where("-Djava.io.tmpdir=/tmp"));
    }
}
