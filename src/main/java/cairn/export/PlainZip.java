package cairn.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.io.Words;
import cairn.store.BuiltTest;
import java.io.IOException;

/** Data only, for Luogu, QDUOJ and HUSTOJ. QDUOJ finds only unpadded numbers. */
final class PlainZip implements Exporter {
    @Override
    public Packaged export(Bundle bundle) throws IOException {
        bundle.refuseOwnChecker("zip", "it holds only data");
        Archive zip = new Archive("");
        int number = 0;
        for (BuiltTest test : bundle.suite().tests()) {
            zip.add(++number + ".in", test.input().text().getBytes(UTF_8));
            zip.add(number + ".out", test.output().text().getBytes(UTF_8));
        }
        byte[] bytes = zip.finish();
        String steps = "Upload it as the test data of a problem in Luogu, QDUOJ or HUSTOJ. Set "
                + Words.seconds(bundle.limits().timeMillis()) + " s and "
                + bundle.limits().memoryMib()
                + " MiB there, and paste in what `cairn statement` prints. " + Fps.HUSTOJ_TIME;
        return new Packaged(
                bundle.posed().id() + ".zip",
                bytes,
                new Caps(bundle).luogu(bytes.length).warnings(),
                steps);
    }
}
