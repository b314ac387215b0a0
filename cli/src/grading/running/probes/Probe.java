/** Prints squares1.txt. */
public class Probe {
    public static void main(String[] args) throws Exception {
        System.out.println(new java.util.Scanner(new java.io.File("squares1.txt")).nextInt());
    }
}
