package cairn.suite;

import static cairn.Fixtures.needs;

import cairn.Launcher;
import cairn.Volume;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Pins the bytes of the manual's examples at full size. It runs the same jar as the tests of the manual do, so cairn's
 * cache lets them generate each example once.
 */
@Volume
class ExampleSuitesIT {
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            bag, aa7f01599d4701991b8c0c0bb41114a98a6681416c89e9d4ad94a8b9893fd8a6
            coins, 53d85cef5b48ad086d91700b7f9175349eec4eb5124919089ca2557fe2cf9fa8
            fence, b362afb034ec0ca7f89a83b81c2e75453d293feccfd60324aa7fe486a7942e7e
            guess, 8bf73ff2e68dbe16ac1e9bb070b266a8462e66458b2e8f649eb83ec7b5f79e0b
            maze, 14535b42d991add99ce1ad43fe701d792b571555df939d2cb287018fcfaa4a16
            pairs, 8df650b98ddd94fe7744108ad38a96fff83784425fefc32c88136d4721981354
            shelf, 52c2b778a3658e0733be97efc66758d04b94fb25659ed0caa98963516c118b1a
            window, 0b571b18908e742b9c0022539935f5e0d93776799b46b8523c71a51a158c0a16
            """)
    void anExampleKeepsItsBytes(String name, String hash, @TempDir Path folder) throws Exception {
        needs("cc", "c++");
        PathUtils.copyDirectory(Path.of("docs"), folder.resolve("docs"));
        Launcher.shared().run(folder, "", "", "build docs/examples/" + name).exits(0);
        ExampleSuitesTest.assertHash(hash, folder.resolve("out").resolve(name));
    }
}
