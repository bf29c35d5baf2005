package cairn.suite;

import static cairn.Fixtures.needs;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import java.nio.file.Path;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The bytes of a drawn suite depend only on its folder and the seed. Better drawing changes these hashes on purpose. */
class ExampleSuitesTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            fence, 292c86950bcd7da6d3fc2ea95751e7739930bad6efb3376226fe70e054aad3d3
            guess, 965eb57d01d7a6423f7a8774e649a4315ee98ca27caa5f0a21a3107ffafa574c
            maze, aac9aa0d2e8fb09dacf1c9041cdb1ac1ec8e088d21074ebcbd5d3a5b100eabbe
            pairs, 1f651ec47882948cad3ed4bbefccba630ccff788e2deff9e69075c28e3a5473e
            shelf, ec1c718208ec87ce4fd5ff678e61f67762ecdaf148d450a248426170b3204e58
            window, fc1422094095db56a75c93d7a3aedd1074b388c3928bc2859ec1e84b83bb4db4
            """)
    void anExampleIsDrawnAsItWas(String name, String hash) {
        needs("setsid", "cc", "c++");
        StringBuilder sums = new StringBuilder();
        Fixtures.build(Fixtures.folder(Path.of("docs/examples", name)), SuiteRequest.DEFAULT_SEED)
                .byStem()
                .forEach((stem, test) -> sums.append(test.input().sha256() + "  " + stem + ".in\n"
                        + test.output().sha256() + "  " + stem + ".out\n"));
        assertEquals(hash, DigestUtils.sha256Hex(sums.toString()), "the hash of what sha256sum prints for its tests");
    }
}
