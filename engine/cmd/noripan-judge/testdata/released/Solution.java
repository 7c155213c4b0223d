package a; public class Solution { public static void main(String[] args) { System.out.println(1); } }
